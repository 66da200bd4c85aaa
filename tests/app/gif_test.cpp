// GIF animations, read back by stb's decoder, which shares no code with giflib.
#include "output/gif.hpp"

#include <stb/stb_image.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <numeric>

#include "life_test.hpp"

namespace life::test {
namespace {

using testing::ElementsAre;

class Gif : public LifeTest {
 protected:
  struct Played {
    std::vector<Picture> pictures;
    std::vector<int> milliseconds;
  };

  Played play(const std::string& name) {
    const std::string bytes = read_file(path(name));
    Size size;
    int count = 0;
    int* delays = nullptr;
    stbi_uc* const rgba =
        stbi_load_gif_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), bytes.size(),
                                  &delays, &size.width, &size.height, &count, nullptr, 4);
    if (rgba == nullptr) throw std::runtime_error(name + " is no GIF");
    Played played{std::vector(count, black_picture(size)), {delays, delays + count}};
    const stbi_uc* next = rgba;
    for (Picture& picture : played.pictures) {
      for (Colour& pixel : picture.pixels) {
        pixel = (0xFF - next[3]) << 24 | next[0] << 16 | next[1] << 8 | next[2];
        next += 4;
      }
    }
    stbi_image_free(rgba);
    stbi_image_free(delays);
    return played;
  }

  Played write_and_play(const std::vector<Picture>& pictures, int frame_rate = 30) {
    sim::GifWriter gif(path("a.gif"), pictures.front().size, frame_rate);
    for (const Picture& picture : pictures) gif.add(picture);
    gif.commit();
    return play("a.gif");
  }

  // Pixel n has colour `first` + n % `colours`.
  static Picture ramp(Colour first, int colours) {
    Picture picture = black_picture({40, 30});
    for (int n = 0; n < std::ssize(picture.pixels); ++n) picture.pixels[n] = first + n % colours;
    return picture;
  }
};

TEST_F(Gif, HasTheFramesThatAFolderGets) {
  const std::string line = "record --soup 3 --zoom 8 --video 240p60 --speed 1/2 --frames 6 --out ";
  succeed(line + "frames");
  EXPECT_EQ(json(line + "Soup.GIF")["out"], "\"Soup.GIF\"");
  EXPECT_THAT(files_in(), ElementsAre("Soup.GIF", "frames"));
  const Played played = play("Soup.GIF");
  EXPECT_TRUE(played.pictures == (std::vector{read_frame("frames", 0), read_frame("frames", 2),
                                              read_frame("frames", 4)}));
  EXPECT_THAT(played.milliseconds, ElementsAre(30, 40, 30));
  EXPECT_THAT(read_file(path("Soup.GIF")),
              testing::HasSubstr(std::string("NETSCAPE2.0\3\1\0\0", 15)));
}

TEST_F(Gif, KeepsThePaceAtFiftyPicturesASecond) {
  std::vector<Picture> pictures;
  std::vector<Picture> kept;
  for (int frame = 0; frame < 120; ++frame) {
    pictures.push_back(ramp(frame, 3));
    if (frame % 6 != 4) kept.push_back(pictures.back());
  }
  const Played fast = write_and_play(pictures, 60);
  EXPECT_TRUE(fast.pictures == kept);
  EXPECT_EQ(fast.milliseconds, std::vector(100, 20));

  const Played slow = write_and_play(pictures, 30);
  EXPECT_TRUE(slow.pictures == pictures);
  EXPECT_EQ(std::reduce(slow.milliseconds.begin(), slow.milliseconds.end()), 4000);
  EXPECT_THAT(write_and_play({pictures[0]}, 60).milliseconds, ElementsAre(20));
}

TEST_F(Gif, SplitsAStillThatOutlastsTheLongestDelay) {
  const Picture dot{{1, 1}, {0x123456}};
  const Played played = write_and_play(std::vector(30 * 700, dot));
  EXPECT_THAT(played.milliseconds, ElementsAre(600'000, 100'000));
  EXPECT_THAT(played.pictures, ElementsAre(dot, dot));
}

TEST_F(Gif, IsExactUpTo256Colours) {
  std::vector<Picture> pictures;
  for (const int colours : {256, 1, 2, 255, 256, 3, 128, 129, 256}) {
    pictures.push_back(ramp(0x804000, colours));
    pictures.push_back(ramp(0x204000 + colours * 0x10000 / 2, colours));
  }
  EXPECT_TRUE(write_and_play(pictures).pictures == pictures);
}

TEST_F(Gif, GivesFurtherShadesTheirNeighboursAndKeepsARareColour) {
  Picture shades = ramp(0, 256);
  for (int n = 0; n < 256; ++n) shades.pixels[n] += 0x800000;
  shades.pixels.back() = 0x00FF00;
  const Picture few = ramp(0, 256);
  const Played played = write_and_play({shades, few});
  for (int n = 0; n < std::ssize(shades.pixels); ++n) {
    ASSERT_NEAR(played.pictures[0].pixels[n], shades.pixels[n], 2) << n;
  }
  EXPECT_TRUE(played.pictures[1] == few);
}

TEST_F(Gif, StoresOnlyWhatChanged) {
  std::vector pictures{ramp(0, 251)};
  write_and_play(pictures);
  const std::uintmax_t first = std::filesystem::file_size(path("a.gif"));
  pictures.push_back(pictures[0]);
  pictures[1].pixels.front() = pictures[1].pixels.back() = 0xFFFFFF;
  EXPECT_TRUE(write_and_play(pictures).pictures == pictures);
  EXPECT_LT(std::filesystem::file_size(path("a.gif")), first + first / 20);
}

TEST_F(Gif, CtrlCLeavesTheOldFile) {
  write("a.gif", "old");
  Process record(command("record --video 240p60 --frames 1e9 --out a.gif"), path());
  ASSERT_TRUE(eventually([&] { return has_half_written_file(); }));
  record.send(SIGINT);
  EXPECT_EQ(record.wait().signal, SIGINT);
  EXPECT_THAT(files_in(), ElementsAre("a.gif"));
  EXPECT_EQ(read_file(path("a.gif")), "old");
}

TEST_F(Gif, IsRefusedInPlaceOfTheInputOrAFolder) {
  write_and_play({ramp(0, 1)});
  expect_refusal("record a.gif --frames 1 --out ./a.gif", {"it is the input"});
  succeed("record --board 8x8 --frames 1 --out b.gif/");
  expect_refusal("record --frames 1 --out b.gif", {"b.gif: cannot write: Is a directory"});
}

}  // namespace
}  // namespace life::test
