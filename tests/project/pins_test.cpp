// Every port of de10_nano_top has its one pin, the board's I/O standard and a timing constraint.
#include <algorithm>

#include "project/text.hpp"

namespace life::test {
namespace {

// How the DE10-Nano is wired. A bus starts at its lowest bit.
const char* const wiring = R"(
FPGA_CLK1_50 V11
KEY AH17 AH16
SW Y24 W24 W21 W20
LED W15 AA24 V16 V15 AF26 AE26 Y16 AA23
UART_RX V12
UART_TX E8
HDMI_TX_D AD12 AE12 W8 Y8 AD11 AD10 AE11 Y5 AF10 Y4 AE9 AB4 AE7 AF6 AF8 AF5 AE4 AH2 AH4 AH5 AH6 AG6 AF9 AE8
HDMI_TX_CLK AG5
HDMI_TX_DE AD19
HDMI_TX_HS T8
HDMI_TX_VS V13
HDMI_TX_INT AF11
HDMI_I2C_SCL U10
HDMI_I2C_SDA AA4
)";

std::string bit_name(const std::string& bus, std::size_t bit) {
  return bus + "[" + std::to_string(bit) + "]";
}

std::string wired_pin(const std::string& port) {
  for (const std::string& line : split(wiring, '\n')) {
    const Strings words = split(line, ' ');
    for (std::size_t n = 1; n < words.size(); ++n) {
      if (port == (words.size() == 2 ? words[0] : bit_name(words[0], n - 1))) return words[n];
    }
  }
  return "no pin";
}

// One for each bit.
Strings ports_of(const std::string& top) {
  Strings ports;
  for (const Strings& match :
       matches(without_verilog_comments(top),
               R"(^ *(input|output|inout)( +wire| +logic)? +(\[([0-9]+):0\])? *(\w+))")) {
    if (match[3].empty()) {
      ports.push_back(match[5]);
    } else {
      for (int bit = 0; bit <= std::stoi(match[4]); ++bit) ports.push_back(bit_name(match[5], bit));
    }
  }
  return ports;
}

bool covers(const std::string& target, const std::string& port) {
  return target == port || target == port.substr(0, port.find('[')) + "[*]";
}

// Each assignment is a match of a value, then a target.
Strings values_for(const std::string& port, const std::vector<Strings>& assignments) {
  Strings values;
  for (const Strings& assignment : assignments) {
    if (covers(assignment[2], port)) values.push_back(assignment[1]);
  }
  return values;
}

struct Project {
  std::string top = source("quartus/de10_nano_top.sv");
  std::string qsf = source("quartus/life_de10_nano.qsf");
  std::string sdc = source("quartus/life_de10_nano.sdc");
};

Strings pin_problems(const Project& project) {
  Strings problems;
  if (captures(project.qsf, R"(^set_global_assignment -name DEVICE (\S+))") !=
      Strings{"5CSEBA6U23I7"}) {
    problems.emplace_back("the device is not the board's");
  }

  const Strings ports = ports_of(project.top);
  const auto pins = matches(project.qsf, R"(^set_location_assignment PIN_(\S+) -to (\S+))");
  const auto standards =
      matches(project.qsf, R"-(^set_instance_assignment -name IO_STANDARD "(.*)" -to (\S+))-");
  Strings targets;
  for (const std::string& list : captures(project.sdc, R"(^[^#]*get_ports \{(.*)\})")) {
    for (const std::string& name : split(list, ' ')) targets.push_back(name);
  }
  for (const std::string& name : captures(project.sdc, R"(^[^#]*get_ports (\w+))")) {
    targets.push_back(name);
  }

  for (const std::string& port : ports) {
    if (values_for(port, pins) != Strings{wired_pin(port)}) {
      problems.push_back(port + " must be on " + wired_pin(port) + " alone");
    }
    if (values_for(port, standards) != Strings{"3.3-V LVTTL"}) {
      problems.push_back(port + " must have the one standard 3.3-V LVTTL");
    }
    if (std::ranges::none_of(targets, [&](const auto& target) { return covers(target, port); })) {
      problems.push_back(port + " has no timing constraint");
    }
  }

  // Quartus only warns of a name that matches nothing.
  for (const std::string& name : captures(project.qsf, R"(^set_.* -to ([^" ]+)$)")) {
    targets.push_back(name);
  }
  for (const std::string& target : targets) {
    if (std::ranges::none_of(ports, [&](const auto& port) { return covers(target, port); })) {
      problems.push_back(target + " is not a port");
    }
  }
  return problems;
}

TEST(Pins, AreThoseOfTheBoard) { EXPECT_TRUE(none(pin_problems({}))); }

TEST(Pins, APlantedFaultIsFound) {
  struct Fault {
    std::string Project::*file;
    const char *from, *to, *problem;
  };
  for (const auto& [file, from, to, problem] : {
           Fault{&Project::qsf, "5CSEBA6U23I7", "5CSEMA4U23C6", "the device"},
           {&Project::qsf, "set_location_assignment PIN_Y5 ", "# ", "HDMI_TX_D[7] must be on Y5"},
           {&Project::qsf, "PIN_AH16", "PIN_AH17", "KEY[1] must be on AH16"},
           {&Project::qsf, "-to SW[1]", "-to SW[0]", "SW[0] must be on Y24 alone"},
           {&Project::qsf, "3.3-V LVTTL\" -to LED", "2.5 V\" -to LED", "LED[7] must have"},
           {&Project::qsf, "LVTTL\" -to KEY[*]", "LVTTL\" -to KEY[0]", "KEY[1] must have"},
           {&Project::qsf, "ON -to HDMI_TX_DE", "ON -to HDMI_DE", "HDMI_DE is not a port"},
           {&Project::top, "[7:0]  LED", "[8:0]  LED", "LED[8] must be on no pin"},
           {&Project::top, "[3:0]  SW", "[2:0]  SW", "SW[3] is not a port"},
           {&Project::sdc, " UART_RX", "", "UART_RX has no timing constraint"},
           {&Project::sdc, "CLK1_50", "CLK2_50", "FPGA_CLK2_50 is not a port"},
       }) {
    Project project;
    project.*file = replaced(project.*file, from, to);
    EXPECT_TRUE(names(pin_problems(project), problem));
  }
}

}  // namespace
}  // namespace life::test
