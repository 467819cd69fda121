#include "games/2048/rules/import.hpp"

#include <rapidcheck.h>

#include "games/2048/boards.hpp"
#include "support/checks.hpp"

namespace clew::twenty48 {
namespace {

using test::refusal;
using testing::HasSubstr;

TEST(Import, EveryTypedFormReadsLikeTheCleanOne) {
  const Imported clean{parseBoard("0,1024,4,0,0,0,0,0,2,0,0,8,131072,0,16,0")};
  for (const char* text : {
           "0 1024 4 0 0 0 0 0 2 0 0 8 131072 0 16 0",
           ",1024,4,,,,,,2,,,8,131072,,16,",
           "0,1024,4,0, 0,0,0,0, 2,0,0,8, 131072,0,16,0,\n",
           ". 1024 4 . / . . . . / 2 . . 8 / 131072 . 16 .",
           "0/1024/4/0 | 0/0/0/0 | 2/0/0/8 | 131072/0/16/0",
           "-,1024,4,-; -,-,-,-; 2,-,-,8; 131072,-,16,-;",
           "\ufeffMove 12\r\n\r\n0;1024;4;0\r\n\r\n0;0;0;0\r\n2;0;0;8\r\n131072;0;16;0\r\n\r\n",
           "2048\n     -  1024  4  -\n     -     -  -  -\n     2     -  -  8\n131072     - 16  -\n",
           "\t1,024\t4\t\n\t\t\t\n2\t\t\t8\n131,072\t\t16\t\n",
           "Board,,,\n,1024,4,\n,,,\n2,,,8\n131072,,16,\n,,,\n",
           "\"0\",\"1024.0\",\"4\",\"\",\n0,0,0,0,\n2,0,0,8,\n131072,0,16,0\n",
           "| | | | |\n|---|---|---|---|\n| | 1024 | 4 | |\n| | | | |\n| 2 | | | 8 |\n| 131072 | | 16 | |\n",
           "| a | b | c | d |\n|:-:|:-:|:-:|:-:|\n|0|1024|4|0|\n|-|-|-|-|\n|2|0|0|8|\n|131072|0|16|0|\n",
           "# Stuck\n\n| | 1024 | 4 | |\n|--|--|--|--|\n| | | | |\n| 2 | | | 8 |\n| 131072 | | 16 | |\n",
           "| | 1024 | 4 | |\n| - | - | - | - |\n| | | | |\n| 2 | | | 8 |\n| 131072 | | 16 | |\n",
           "| a | b | c | d |\n| - | - | - | - |\n|0|1024|4|0|\n|-|-|-|-|\n|2|0|0|8|\n|131072|0|16|0|\n",
           "|0|1024|4|0|\n|-|-|-|-|\n|0|0|0|0|\n|2|0|0|8|\n|131072|0|16|0|\n",
           "|0|1024|4|0|\n|-|-|-|-|\n|2|0|0|8|\n|131072|0|16|0|\n",
           "```json\n[0,1024,4,0,0,0,0,0,2,0,0,8,131072,0,16,0]\n```\n",
           "0,\"1,024\",4,0\n0,0,0,0\n2,0,0,8\n\"131,072\",0,16,0\n",
           "[[0,1024,4,0],[0,0,0,0],[2,null,null,8],[131072,0,16,0]]",
           "[\n [\n  0,\n  1024,\n  4,\n  0\n ],\n [0, 0, 0, 0],\n [2, 0, 0, 8],\n [131072, 0, 16, 0]\n]\n",
       }) {
    EXPECT_EQ(refusal([&] { EXPECT_EQ(importBoard(text), clean) << text; }), "") << text;
  }
}

TEST(Import, ReadsTheBoardsThatUsersBrought) {
  for (const auto& [file, tiles] : std::vector<std::pair<std::string, std::string>>{
           {"sheet.csv", "64,32,8,2,4,8,0,0,2,0,0,0,0,0,0,2"},
           {"framed.txt", "64,32,8,2,4,8,0,0,2,0,0,0,0,0,0,2"},
           {"box.txt", "8,4,2,0,2,0,0,0,0"},
           {"code.txt", "8,4,2,0,2,0,0,0,0"},
           {"marked.txt", "8,4,2,4,2,0,0,0,0"},
           {"thousands.txt", "16384,8192,4096,2048,128,256,512,1024,64,32,0,0,2,0,0,0"},
           {"hex.txt", "2048,1024,512,256,16,32,64,128,8,4,2,0,0,0,0,2"}}) {
    EXPECT_EQ(formatBoard(importBoard(test::fixture("boards/" + file)).board), tiles) << file;
  }
  EXPECT_THAT(refusal([] { importBoard(test::fixture("boards/unknown-cell.txt")); }),
              HasSubstr("row 3: \"x\" is not"));
  EXPECT_EQ(importBoard("0xba98456732100001"), importBoard("BA98456732100001"));
}

TEST(Import, ReadsWhatProgramsPrintAndPeopleMark) {
  const Imported clean{parseBoard("65536,1024,2,0,2,0,0,0,0")};
  for (const char* text : {
           "[[65536  1024     2]\n [    0     2     0]\n [    0     0     0]]\n",
           "[[6.5536e+04 1.0240e+03 2.0000e+00]\n [0.0000e+00 2.0000e+00 0.0000e+00]\n [0. 0. 0.]]",
           ">>> board\narray([[65536., 1024., 2.],\n  [nan, 2., 0.],\n  [0., 0., 0.]], dtype=float32)\n>>> ",
           "board = np.array([[65536, 1024, 2], [0, 2, 0], [0, 0, 0]])  # move [12]",
           "tensor([[65536, 1024, 2],\n [0, 2, 0],\n [0, 0, 0]], device='cuda:0')",
           "((65536, 1024, 2), (None, 2, None), (None, None, None))",
           "[(np.int64(65536), np.int64(1024), np.int64(2)), (0, 2, 0), (0, 0, 0)]",
           "['65536', '1024', '2']\n['', '2', ' ']\n['', '', '']\n",
           "6.553600000000000000e+04 1.024000000000000000e+03 2.0e+00\n0 2 0\n0 0 0\n",
           "       0     1  2\n0  65536  1024  2\n1      0     2  0\n2      0     0  0\n",
           ",A,B,C\n1,65536,1024,2\n2,,2,\n3,,,\n",
           ",,,\nMy board,,,\n,,,\n,6.5536E+04,1024,2E+00\n,0,2,0\n,0,0,0\n,,,\n,Score,12,\n",
           "2048 game\n65536,1024,2,\n0,2,0,\n0,0,0,\n12 moves\nWhich way is best?\n",
           "65536|1024|2\n|2|\n||\n",
           "65 536;1.024;2,00\n0;2;0\n0;0;0\n",
           "Move 12 (score 300, best 900, undone 2)\n64K 1k [2]\n. (2) .\n. . .\nYour move?\n",
           "65k 1024 > 2 <\n0 **2** 0\n0 0 0\n",
           "╔═════╦════╦═╗\n║65536║1024║2║\n╠═════╬════╬═╣\n║     ║2*  ║ ║\n║     ║    ║ ║\n╚═════╩════╩═╝\n",
           "Score: 12\n+-----+----+-+\n|65536|1024|2|\n+-----+----+-+\n|     |   2| |\n|     |    | |\n",
       }) {
    EXPECT_EQ(refusal([&] { EXPECT_EQ(importBoard(text), clean) << text; }), "") << text;
  }
}

/// A sheet as it is saved: from A1 to the last cell that holds anything.
std::string sheetOf(const Board& board, int left, int top, const std::string& separator, const char* empty) {
  std::string text;
  for (int y = -top; y < board.size; ++y) {
    for (int x = -left; x < board.size; ++x) {
      const int cell = y * board.size + x;
      if (x >= 0 && y >= 0) text += board[cell] == 0 ? empty : std::to_string(valueOf(board[cell]));
      text += x + 1 < board.size ? separator : "\r\n";
    }
  }
  return text;
}

TEST(Import, ABoardTypedFromAnyCellOfASheetKeepsItsSize) {
  EXPECT_TRUE(rc::check([](const Cells& cells, uint8_t size, uint8_t left, uint8_t top) {
    const Board board = boardOf(cells, 3 + size % 3, 9);
    const std::string text =
        sheetOf(board, left % 4, top % 4, *rc::gen::element<std::string>(",", ";", "\t"), "0");
    RC_LOG() << text;
    RC_ASSERT(importBoard(text).board == board);
  }));
}

TEST(Import, ASheetWithBlanksForEmptyCellsIsReadRightOrRefused) {
  const Board board = parseBoard("64,32,8,2,4,8,0,0,0,0,0,0,0,0,0,2");
  for (const auto& [left, top] : {std::pair{0, 0}, {1, 0}, {0, 1}, {2, 1}, {2, 2}, {3, 7}})
    EXPECT_EQ(importBoard(sheetOf(board, left, top, ",", "")).board, board) << left << ' ' << top;
  // From B2, it is also a board of 5 x 5 whose first row and column are empty.
  EXPECT_THAT(refusal([&] { importBoard(sheetOf(board, 1, 1, ",", "")); }),
              HasSubstr("type 0 in each empty cell"));
  EXPECT_EQ(importBoard("| | | |\n| |2| |\n| | |4|\n").board, parseBoard("0,0,0,0,2,0,0,0,4"));
}

TEST(Import, BarsShowWhereABoardEndsWhicheverOfItsCellsAreBlank) {
  EXPECT_TRUE(rc::check([](Cells cells, uint8_t size, bool framed) {
    for (auto& cell : cells) cell = *rc::gen::element<uint8_t>(0, 0, 0, 1, 2);
    const Board board = boardOf(cells, 3 + size % 3, 9);
    std::string text = sheetOf(board, 0, 0, *rc::gen::element<std::string>("|", " | "), "");
    if (framed) text = '|' + test::replaced(text.substr(0, text.size() - 2), "\r\n", "|\n|") + '|';
    RC_LOG() << text;
    RC_ASSERT(importBoard(text).board == board);
  }));
}

TEST(Import, AnyBoardSurvivesAnySeparatorsAndSignOfAnEmptyCell) {
  EXPECT_TRUE(rc::check([](const Cells& cells, uint8_t size) {
    const Board board = boardOf(cells, 3 + size % 3, 9);
    const auto between = *rc::gen::element<std::string>(",", ", ", ";", " ", "\t", "/", " | ");
    const auto rowEnd = *rc::gen::element<std::string>("\n", "\r\n\r\n", " / ", "|", ";", between);
    const auto empty = *rc::gen::element<std::string>("0", ".", "-");
    std::string text;
    for (int cell = 0; cell < board.cells(); ++cell) {
      if (cell > 0) text += cell % board.size == 0 ? rowEnd : between;
      text += board[cell] == 0 ? empty : std::to_string(valueOf(board[cell]));
    }
    RC_LOG() << text;
    RC_ASSERT(importBoard(text).board == board);
  }));
}

TEST(Import, ReadsSavesWithTheirScores) {
  const Imported saved{parseBoard("2,0,0,4,0,0,0,0,8"), 12};
  const std::string state =
      R"({"grid":{"size":3,"cells":[[{"value":2},{"value":4},null],[null,null,null],[null,null,{"value":8}]]},"score":12})";
  EXPECT_EQ(importBoard(state), saved);
  EXPECT_EQ(importBoard("'" + state + "'\n"), saved);
  EXPECT_EQ(importBoard('"' + state + '"'), saved);
  EXPECT_EQ(importBoard('"' + test::replaced(state, "\"", "\\\"") + '"'), saved);
  EXPECT_EQ(importBoard("3 3\n2 0 0\n4 0 0\n0 0 8\n12\n"), saved);
}

TEST(Import, NamesTheRowAndTheValueThatItRefuses) {
  for (const auto& [text, complaint] : std::vector<std::pair<std::string, std::string>>{
           {"2 0 0\n0 12 0\n0 0 0", "row 2: \"12\" is not 0 or a power of two"},
           {"N/A,0,0\n0,2,0\n0,0,0", "row 1: \"N/A\" is not"},
           {"x 0 0\n0 2 0\n0 0 0", "row 1: \"x\" is not"},
           {"Move 3\n8 4 2\n4 2 8\nx x x", "row 3: \"x\" is not"},
           {"?? ?? 2\n4 2 8\n2 0 0\nScore: 12", "row 1: \"??\" is not"},
           {"8 4 2\n4 2 8\n2 x", "row 3: \"2 x\" should be 3 cells, not 2"},
           {"8 4 2\n4 2 8\n2 0 0\n2 x x", "not 4 rows of 3"},
           {"8,4,2\n4,2,8\nfoo,,", "row 3: \"foo\" is not"},
           {"17k 4 2\n4 2 8\n2 0 0", "row 1: \"17k\" is not"},
           {"[[8.5 4. 2.]\n [0. 0. 0.]\n [0. 0. 0.]]", "row 1: \"8.5\" is not"},
           {"2 0 0\n0 2 0\n0 0 -4", "row 3: \"-4\" is not"},
           {"2 0 0 0\n4 8 0\n0 0 0 0\n0 0 0 0", "row 2: \"4 8 0\" should be 4 cells, not 3"},
           {"2 0 0 0 / 0 0 0 0 / 0 0 0 0", "not 3 rows of 4"},
           {"2,0,0,0,0,0,0,0,0,0,0,0,0,0,0", "9, 16 or 25 cells, not 15"},
           {"4 4\n2 0 0\n0 0 0\n0 0 0\n0", "says 4 x 4, but the board is 3 x 3"},
           {R"({"grid":{"cells":[[null,{"value":3},null],[null,null,null],[null,null,null]]}})",
            "row 2: \"3\""},
           {R"({"grid":{"cells":[[null],[null,null]]}})", "column 1 must be a list of 2"},
           {R"({"score":1})", "\"grid\" is missing"},
           {" \n", "it is empty"},
           {"\xff\xfe", "UTF-8"},
           {std::string(kMaxImportBytes + 1, '2'), "larger than 64 KB"}}) {
    EXPECT_THAT(refusal([&given = text] { importBoard(given); }), HasSubstr(complaint));
  }
}

}  // namespace
}  // namespace clew::twenty48
