#include "app/app.hpp"

int main(int argc, char** argv) { return life::app::run_program({argv, argv + argc}); }
