"""Word lists in workbooks and JSON, and the advice for files that cannot be read."""
import io
import json
import random
import unittest
import zipfile
from pathlib import Path
from xml.sax.saxutils import escape, quoteattr

from program import CliTest, grid, run

CORPUS = Path(__file__).resolve().parents[1] / "words" / "corpus"
PAIRS = [("ladder", "梯子"), ("kettle", "水壶"), ("meadow", "草地"), ("pebble", "卵石")]
RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def printed(pairs) -> str:
    return "".join(f"{word}\t{meaning}\n" for word, meaning in pairs)


def pack(parts: dict[str, str]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return packed.getvalue()


def relations(targets: list[tuple[str, str]]) -> str:
    return "<Relationships>" + "".join(
        f'<Relationship Id="r{i}" Type="{RELATIONS}/{kind}" Target="{target}"/>'
        for i, (kind, target) in enumerate(targets)) + "</Relationships>"


def sheet(rows) -> str:
    """A cell that starts with "<c" is taken as its own XML."""
    return "<worksheet><sheetData>" + "".join("<row>" + "".join(
        cell if cell.startswith("<c") else f'<c t="inlineStr"><is><t>{escape(cell)}</t></is></c>'
        for cell in row) + "</row>" for row in rows) + "</sheetData></worksheet>"


def workbook(sheets: dict[str, str], strings: str = "", styles: str = "") -> bytes:
    """A sheet named Hidden is hidden."""
    entries = "".join(
        f'<sheet name={quoteattr(name)} r:id="r{i}" '
        f'state="{"hidden" if name == "Hidden" else "visible"}"/>' for i, name in enumerate(sheets))
    return pack({
        "_rels/.rels": relations([("officeDocument", "xl/workbook.xml")]),
        "xl/workbook.xml": f'<workbook xmlns:r="{RELATIONS}"><sheets>{entries}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": relations(
            [("worksheet", f"worksheets/{i}.xml") for i in range(len(sheets))]
            + [("sharedStrings", "/xl/strings.xml"), ("styles", "styles.xml")]),
        "xl/strings.xml": f"<sst>{strings}</sst>",
        "xl/styles.xml": f"<styleSheet>{styles}</styleSheet>",
        **{f"xl/worksheets/{i}.xml": text for i, text in enumerate(sheets.values())}})


class ListTest(CliTest):
    def assert_reads(self, contents, pairs, *options) -> str:
        status, output, messages = run("words", "-", *options, text=contents)
        self.assertEqual((status, output), (0, printed(pairs)), messages)
        return messages

    def assert_refused(self, contents, cause):
        self.assert_fails(1, cause, "words", "-", text=contents)


class Workbooks(ListTest):
    def test_a_plain_workbook(self):
        self.assertEqual(self.answer("words", CORPUS / "workbook.xlsx"), printed(PAIRS))

    def test_shared_strings_without_their_readings(self):
        strings = ('<si><r><t>har</t></r><r><rPr><b/></rPr><t>bour</t></r></si>'
                   '<si><t>港</t><rPh sb="0" eb="1"><t>ミナト</t></rPh></si>'
                   '<si><t>say "hi"</t></si><si><t>挨拶_x000D_\nする</t></si>')
        rows = [[f'<c t="s"><v>{i}</v></c>' for i in row] for row in ((0, 1), (2, 3))]
        self.assert_reads(workbook({"A": sheet(rows)}, strings),
                          [("harbour", "港"), ('say "hi"', "挨拶 する")])

    def test_values_are_as_the_sheet_shows_them(self):
        styles = ('<numFmts><numFmt numFmtId="164" formatCode="yyyy&quot;年&quot;m"/></numFmts>'
                  '<cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs>'
                  + "".join(f'<xf numFmtId="{i}"/>' for i in (0, 9, 12, 20, 164)) + "</cellXfs>")
        cases = [("three tenths", "<c><v>0.30000000000000004</v></c>", "0.3"),
                 ("a quarter", '<c s="1"><v>0.25</v></c>', "25%"),
                 ("a half", '<c s="2"><v>0.5</v></c>', "1/2"),
                 ("noon", '<c s="3"><v>0.5</v></c>', "12:00"),
                 ("new year", '<c s="4"><v>45292</v></c>', "2024-01-01"),
                 ("a dozen", "<c><f>3*4</f><v>12</v></c>", "12"),
                 ("真", '<c t="b"><v>1</v></c>', "true")]
        self.assert_reads(workbook({"A": sheet(case[:2] for case in cases)}, styles=styles),
                          [(word, shown) for word, _, shown in cases])

    def test_columns_are_the_sheets_own(self):
        rows = [[f'<c r="{column}{i}" t="str"><v>{text}</v></c>'
                 for column, text in zip("BD", pair)]
                for i, pair in enumerate(PAIRS, 1)]
        book = workbook({"A": sheet(rows)})
        self.assert_reads(book, PAIRS)
        self.assert_reads(book, [pair[::-1] for pair in PAIRS], "--columns", "4,2")

    def test_sheets_under_one_header_are_one_list(self):
        header = [("word", "meaning")]
        book = workbook({"1": sheet(header + PAIRS[:1]), "Empty": sheet([]),
                         "Hidden": sheet(header + [("secret", "秘密")]),
                         "2": sheet(header + PAIRS[1:])})
        self.assertEqual(self.assert_reads(book, PAIRS), "")

    def test_a_sheet_that_is_passed_over_is_told_of(self):
        book = workbook({"Cover": sheet([["My words"]]), "Words": sheet(PAIRS)})
        self.assertIn("The sheet “Words” was read, and 1 other was not.",
                      self.assert_reads(book, PAIRS))

    def test_refusals(self):
        declared = '<!DOCTYPE a [<!ENTITY e "cat">]>' + sheet([['<c t="str"><v>&e;</v></c>', "猫"]])
        repeated = sheet([['<c t="s"><v>0</v></c>'] * 2] * 100)
        for book, cause in [
            (workbook({"A": sheet([])}), "This workbook is empty"),
            (workbook({"A": sheet(PAIRS)})[:-40], "damaged"),
            (workbook({"A": sheet(PAIRS)[:-5]}), "damaged"),
            (workbook({"A": declared}), "damaged"),
            (workbook({"A": " " * (65 << 20)}), "64 MiB once it is unpacked"),
            (workbook({"A": repeated}, f"<si><t>{'a' * 99999}</t></si>"), "too large for a word"),
            (workbook({"A": sheet(PAIRS)}) + bytes(8 << 20), "workbook is larger than 8 MiB"),
        ]:
            with self.subTest(cause):
                self.assert_refused(book, cause)

    def test_damage_never_changes_a_word(self):
        whole = (CORPUS / "workbook.xlsx").read_bytes()
        rng = random.Random(26)
        for _ in range(40):
            damaged = bytearray(whole)
            damaged[rng.randrange(4, len(whole))] ^= 1 << rng.randrange(8)
            status, output, _ = run("words", "-", text=bytes(damaged))
            self.assertIn((status, output), [(0, printed(PAIRS)), (1, "")])


class Json(ListTest):
    def test_records(self):
        self.assertEqual(self.answer("words", CORPUS / "records.json"), printed(PAIRS))

    def test_shapes(self):
        records = [{"word": word, "meaning": meaning} for word, meaning in PAIRS]
        shapes = {
            "pairs": PAIRS,
            "map": dict(PAIRS),
            "maps": [dict([pair]) for pair in PAIRS],
            "map of arrays": {word: [meaning] for word, meaning in PAIRS},
            "map of records": {word: {"meaning": meaning} for word, meaning in PAIRS},
            "numbered records": {str(i): record for i, record in enumerate(records)},
            "under a key": {"title": "Things", "version": 2, "words": records},
            "under any key": {"title": "Things", "things": records},
            "map under a key": {"meta": {"by": "me"}, "english": dict(PAIRS)},
            "lessons": [{"lesson": 1, "words": records[:2]}, {"lesson": 2, "words": records[2:]}],
            "topics": {"home": records[:2], "outside": records[2:]},
            "nested": [{"word": word, "senses": [{"meaning": meaning}]} for word, meaning in PAIRS],
            "vague keys": [{"word": word, "sentences": [{"cn": f"{meaning}很好"}],
                            "trans": [{"cn": meaning}]} for word, meaning in PAIRS],
            "keys in any order": [records[0]] + [dict(reversed(r.items())) for r in records[1:]],
            "with ids": [{"id": i, **record, "note": None} for i, record in enumerate(records, 1)],
        }
        for name, shape in shapes.items():
            with self.subTest(name):
                self.assert_reads(json.dumps(shape), PAIRS)
        self.assert_reads("".join(json.dumps(record) + "\n" for record in records), PAIRS)
        self.assert_reads(json.dumps(records, ensure_ascii=False, indent=2).encode("utf-16"), PAIRS)

    def test_several_values_are_senses(self):
        self.assert_reads(json.dumps({"run": ["跑", "经营"], '"hi"': "你\t好", "dozen": 12}),
                          [("run", "跑; 经营"), ('"hi"', "你 好"), ("dozen", "12")])

    def test_columns_are_the_keys_in_order(self):
        records = [{"en": word, "note": "easy", "zh": meaning} for word, meaning in PAIRS]
        self.assert_reads(json.dumps(records), [pair[::-1] for pair in PAIRS], "--columns", "3,1")

    def test_a_list_that_starts_with_a_bracket_is_not_json(self):
        pairs = [("{cat}", "猫"), ("dog", "狗")]
        self.assert_reads(printed(pairs), pairs)

    def test_json_in_a_fence(self):
        self.assert_reads('```json\n[["cat", "猫"], ["dog", "狗"]]\n```\n',
                          [("cat", "猫"), ("dog", "狗")])
        self.assert_refused('```\n[\n["cat", "猫"]\n["dog", "狗"]]\n```', "Line 4: The JSON has")

    def test_refusals(self):
        self.assert_refused('[\n["cat", "猫"]\n["dog", "狗"]]', "Line 3: The JSON has a mistake")
        self.assert_refused('{"cat": "\\ud800"}', "The JSON has a mistake")
        self.assert_refused('{"a":' + "[" * 100000, "The JSON has a mistake")
        self.assert_refused('["a"' + ",0" * 1000001 + "]", "too large for a word list")

    def test_a_board_is_still_a_board(self):
        self.assertEqual(grid(self.answer("play", "-", text='{"board": [[1, 2], [2, 1]]}')),
                         [["1", "2"], ["2", "1"]])


class OtherFiles(ListTest):
    def test_each_gets_its_own_advice(self):
        old_office = b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1"
        for contents, advice in [
            (pack({"word/document.xml": "<document/>"}), "This is a document. Open it, copy"),
            (old_office + "WordDocument".encode("utf-16-le"), "This is a document"),
            (pack({"collection.anki2": "", "media": "{}"}), "“Notes in Plain Text”"),
            (pack({"collection.anki21b": ""}) + bytes(9 << 20), "This is an Anki deck"),
            (old_office + "Workbook".encode("utf-16-le"), "older kind (.xls)"),
            (old_office + "EncryptedPackage".encode("utf-16-le"), "locked with a password"),
            (b"PK\3\4mimetypeapplication/vnd.oasis.opendocument.spreadsheet", "(.ods)"),
            (b"PK\3\4mimetypeapplication/vnd.oasis.opendocument.text", "This is a document"),
            (b"%PDF-1.7\n", "This is a PDF"),
            (pack({"words.csv": "cat,猫"}), "Unpack it"),
        ]:
            for command in ("words", "play"):
                with self.subTest(advice=advice, command=command):
                    self.assert_fails(1, advice, command, "-", text=contents)


class Encodings(ListTest):
    def test_big5_needs_no_help(self):
        lines = self.answer("words", CORPUS / "big5.csv").splitlines()
        self.assertEqual(len(lines), 10)
        self.assertIn("bridge\t橋", lines)

    def test_windows_1251_is_doubted_until_it_is_chosen(self):
        path = CORPUS / "windows-1251.csv"
        self.assertIn("GB18030", run("words", path)[2])
        self.assertIn("bridge\tмост\n", self.answer("words", path, "--encoding", "windows-1251"))


if __name__ == "__main__":
    unittest.main()
