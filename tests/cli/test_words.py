"""The words command. The reader itself is tested in tests/words."""
import unittest

from program import CliTest, run

TABLE = "red,rouge,rot\nblue,bleu,blau\n"


class Words(CliTest):
    def test_prints_a_pair_on_each_line(self):
        self.assertEqual(self.answer("words", "-", text="English,中文\ncat,猫\nhot dog,热狗"),
                         "cat\t猫\nhot dog\t热狗\n")

    def test_lines_left_out_go_to_standard_error(self):
        status, output, messages = run("words", "-", text="cat,猫\ndog,\nox,牛")
        self.assertEqual((status, output), (0, "cat\t猫\nox\t牛\n"))
        self.assertIn("standard input: warning: Line 2: “dog,” is left out", messages)

    def test_a_doubt_goes_to_standard_error(self):
        status, output, messages = run("words", "-", text=TABLE)
        self.assertEqual((status, output), (0, "red\trouge\nblue\tbleu\n"))
        self.assertIn("more than two columns", messages)
        self.assertIn("Columns 1 and 2 of 3", messages)

    def test_chosen_columns_settle_the_doubt(self):
        self.assertEqual(self.answer("words", "-", "--columns", "3,1", text=TABLE),
                         "rot\tred\nblau\tblue\n")

    def test_a_column_that_the_list_lacks(self):
        self.assert_fails(1, "no column 4", "words", "-", "--columns", "1,4", text=TABLE)

    def test_a_text_with_no_pairs(self):
        self.assert_fails(1, "Write a word and its meaning", "words", "-", text="hello")

    def test_wrong_calls(self):
        self.assert_fails(2, "Name a word list", "words")
        for columns in ("1", "0,1", "2,2", "1,2,3", "a,b", "1,33"):
            self.assert_fails(2, "two different columns", "words", "-", "--columns", columns)
        self.assert_fails(2, "not an encoding", "words", "-", "--encoding", "runes")


if __name__ == "__main__":
    unittest.main(verbosity=2)
