import datetime
import re
import zipfile

import openpyxl
import pytest

from dotsboxes import i18n
from dotsboxes.club.class_lists.reading import read_file, read_text
from dotsboxes.records.formats.text import RecordError
from tests.games import SAMPLES

TWO, THREE = "Ada Stone|Ben Reed", "Ada Stone|Ben Reed|Cleo Hill"
CHINESE = "张三|李四|王小明"


@pytest.mark.parametrize(
    ("file", "names"),
    [
        ("three-columns.txt", "Ada Stone|Ben Reed|Cleo Stone"),
        ("family-name-first.txt", THREE),
        ("no-heading.txt", "Ann|Ben"),
        ("numbered-zh.txt", "张三|李四"),
        ("one-row-zh.txt", "张三|李四|王五|赵六"),
        ("titled-gbk.csv", "王小明|李华|王小明"),
        ("semicolons-1252.csv", "Renée Marsh|Björn Field"),
    ],
)
def test_the_samples(file, names):
    assert read_file(SAMPLES / "class-lists" / file)[0].names == names.split("|")


LISTS = [
    ("Ada Stone", "Ada Stone"),
    ("Ada, Ben", "Ada|Ben"),
    ("ada stone\nben reed", "ada stone|ben reed"),
    ("Name\nAda Stone\n\nBen Reed\nTotal: 2", TWO),
    ("Year 4 class list\nTeacher: Jo Marsh\nClass: Oak\n\nAda Stone\nBen Reed", TWO),
    ("Oak\n1. Ada Stone\n2) Ben Reed (nut allergy)\n3 Cleo Hill\n\nSue", THREE),
    ("• Ada Stone - 07700 900123\n• Ben Reed, born 3/4/2017\n• Cleo Hill age 8", THREE),
    ("Ada Stone: 07700 900123\nBen Reed: 07700 900124", TWO),
    ("1 Ada Stone F 12/03/2016 4B\n2 Ben Reed M 01/04/2016 4B", TWO),
    ("Ada Stone 4B\nBen Reed Y4", TWO),
    ("1. Ada Stone 2. Ben Reed 3. Cleo Hill", THREE),
    ("Ada Stone, Ben Reed and Cleo Hill.", THREE),
    ("Ada Stone, Ben Reed\nCleo Hill, Dev Rao", f"{THREE}|Dev Rao"),
    ("Ada Ben Cleo Dev", "Ada|Ben|Cleo|Dev"),
    ("Ada, Ben, Cleo\nDev, Eli, Fay", "Ada|Ben|Cleo|Dev|Eli|Fay"),
    ("Boys: Ben, Dev\nGirls: Ada, Cleo", "Ben|Dev|Ada|Cleo"),
    ("Hi Jo,\n\nHere are the children:\nAda Stone\nBen Reed\n\nThanks,\nSue Marsh", TWO),
    ("Hi Jo, on Friday we have Ada Stone, Ben Reed and Cleo Hill. Thanks, Sue", THREE),
    ("Ada, Ben and Cleo are coming on Friday", "Ada|Ben|Cleo"),
    ("[12/09/2026, 10:15] Sue Marsh: Ada Stone, Ben Reed", TWO),
    ("Ada Stone <ada@example.org>; Ben Reed <ben@example.org>", TWO),
    ("Stone, Ada; Reed, Ben; Hill, Cleo", THREE),
    ('"Stone, Ada"\n"Reed, Ben"', TWO),
    (
        "Name\nStone, Ada\nvan der Berg, Ben\nO'Neil, Mary Jo",
        "Ada Stone|Ben van der Berg|Mary Jo O'Neil",
    ),
    (
        "Sam B\nSam M\nAn Do\nWill Page\nJean-Luc D’Arcy",
        "Sam B|Sam M|An Do|Will Page|Jean-Luc D’Arcy",
    ),
    ("Ada,Stone\nBen,Reed", TWO),
    ("Ada Stone F\nBen Reed M", TWO),
    ("Ada Stone\nBen Reed\nSorry it's late\nPage 1 of 1", TWO),
    ("Stone, Ada, checked\nReed, Ben, checked", TWO),
    ("Ada, Ben,\nCleo, Dev,\nEli, Fay", "Ada|Ben|Cleo|Dev|Eli|Fay"),
    ("Roll,Candidate\n1,Ada Stone\n2,Ben Reed", TWO),
    ("First,Last\nWill,Page\nNa,Li\nAl,Child", "Will Page|Na Li|Al Child"),
    ("Ada Stone\nBen Reed, Jr.", "Ada Stone|Ben Reed Jr."),
    ("张三-三2班\n三（1）班李四\n三年级二班 王小明", CHINESE),
    ("张三/李四/王小明", CHINESE),
    ("张三。李四。王小明。", CHINESE),
    ("Tom 张三\n李四 Amy", "Tom 张三|李四 Amy"),
    ("Ada\tStone\tOak\nBen\tReed\tOak\nCleo\tHill\tOak", THREE),
    ("4B\tAda Stone\tFemale\tJo Stone\t0770\n4B\tBen Reed\tMale\tAl Reed\t0771", TWO),
    ("Ada Stone\tJo Stone\nBen Reed\tAl Reed", TWO),
    ('Name,DOB,Reg\n"Stone, Ada",1/2/2017,4B\n"Reed, Ben",3/4/2017,4B', TWO),
    ("Parent name,Child's name,Phone\nJo Stone,Ada Stone,0770\nAl Reed,Ben Reed,0771", TWO),
    ("Legal Surname,Legal Forename,Preferred Forename\nStone,Adaline,Ada\nReed,Ben,", TWO),
    ("student_id,last_name,first_name,middle_name\n7,Stone,Ada,May\n8,Reed,Ben,", TWO),
    ("Name;Surname\nAda;Stone\nBen;Reed", TWO),
    ("Pupil\tHouse\nAda Stone\tRed\nBen Reed\tBlue", TWO),
    ("Name\tReading Book\nAda Stone\tRed\nBen Reed\tBlue", TWO),
    ("No,Name,No,Name\n1,Ada Stone,3,Cleo Hill\n2,Ben Reed,,", THREE),
    ("Girls\tBoys\nAda\tBen\nCleo\t", "Ada|Cleo|Ben"),
    ("| # | Name |\n|---|---|\n| 1 | Ada Stone |\n| 2 | Ben Reed |", TWO),
    ("No   Name        Parent\n1    Ada Stone   Jo Stone\n2    Ben Reed    Al Reed", TWO),
    ("Name,Ada Stone,Ben Reed\nAge,8,9", TWO),
    ("张三，李四，王小明", CHINESE),
    ("张　三　李　四　王小明", CHINESE),
    ("三（2）班名单\n张 三\n李 四\n王小明\n共3人", CHINESE),
    ("①张三 ②李四 ③王小明", CHINESE),
    ("1.张三2.李四3.王小明", CHINESE),
    ("01 张三 男 张大山 13800000000\n02 李四 女 李梅 13900000000\n03 王小明 男", CHINESE),
    ("1号张三\n2号李四\n3号王小明", CHINESE),
    ("#接龙\n围地盘\n例 赵六\n\n1. 张三妈妈\n2. 李四 三年级2班\n3. 王小明爸爸13800000000", CHINESE),
    ("王老师您好，参加的同学有张三、李四和王小明，谢谢！", CHINESE),
    ("各位家长：本周名单如下：张三、李四、王小明。请准时到。", CHINESE),
    ("班主任：刘芳\n第一组：张三、李四\n第二组：王小明", CHINESE),
    ("姓名：张三 性别：男\n姓名：李四 家长：李梅\n姓名：王小明", CHINESE),
    ("张三（男）、李四（女）、王小明（男）", CHINESE),
    ("序号 姓 名 性别 家长姓名\n1 张 三 男 张大山\n2 李四 女 李梅\n3 王小明 男 王刚", CHINESE),
    ("序号,姓名,性别,序号,姓名,性别\n1,张三,男,3,王小明,男\n2,李四,女,,,\n合计,三人,,,,", CHINESE),
    (
        "学生,,家长,\n姓名,性别,姓名,电话\n张三,男,张大山,138\n李四,女,李梅,139\n王小明,男,王刚,137",
        CHINESE,
    ),
    ("1\t张三\t3\t王小明\n2\t李四", CHINESE),
    ("\t讲台\n张三\t李四\n王小明\t", CHINESE),
    (
        "20260101\t张三\t汉族\t张大山\n20260102\t李四\t回族\t李梅\n20260103\t王小明\t汉族\t王刚",
        CHINESE,
    ),
    ("第一组\t张三、李四\n第二组\t王小明、赵六", f"{CHINESE}|赵六"),
    ("1 张三 男 张大山\n2 李四 女 李梅\n3 王小明 男 王刚", CHINESE),
    ("张三\t李四\t过道\t王五\n赵六\t钱七\t过道\t高兴", "张三|李四|王五|赵六|钱七|高兴"),
    ("讲台\n张 三\t李 四\t走廊\t王小明\n前门\t空\t走廊\t窗户", CHINESE),
    ("Row 1,Ada,Aisle,Ben\nRow 2,Cleo,Aisle,Empty", "Ada|Ben|Cleo"),
    ("1. 张三-妈妈\n2. 李四_外婆\n10.王小明爸爸 王大力", CHINESE),
    ("1. 周子涵妈妈 周轩\n2. 张三妈妈 李梅\n3. 李四爸爸 王五爸爸", "周子涵|周轩|张三|李四|王五"),
    ("第一组：张三、李四\n组长：张三\n语文课代表：李四\n班长：王小明", CHINESE),
    ("第一组：张三、李四 组长：张三\n第二组：王小明、张三", f"{CHINESE}|张三"),
    ("Ada Stone\nBen Reed\nVice captain: Ada Stone", TWO),
    ("Ada Stone\nGarcia, Luis\nBen Reed", "Ada Stone|Luis Garcia|Ben Reed"),
    (
        "1. Ada Stone\n2. Garcia, Luis\n3. Ben Reed, Mary\n4. 李华",
        "Ada Stone|Luis Garcia|Ben Reed|李华",
    ),
    ("Ada\nBen, Luis\nIvy", "Ada|Ben|Luis|Ivy"),
    ("姓,名\n张,三\n李,四\n王,小明", CHINESE),
    ("座號,英文姓名,中文姓名\n1,CHAN Tai Man,陳大文\n2,LEE Ka Yan,李嘉欣", "陳大文|李嘉欣"),
    (
        "欧阳娜娜\n阿依古丽·买买提\n王伟（大）\n王伟（小）\n班超",
        "欧阳娜娜|阿依古丽·买买提|王伟(大)|王伟(小)|班超",
    ),
]


@pytest.mark.parametrize(("text", "names"), LISTS, ids=range(len(LISTS)))
def test_only_the_pupils_names_come_out(text, names):
    assert read_text(text) == names.split("|")


def test_a_workbook_gives_a_list_for_each_sheet_that_has_one(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Exported on", datetime.date(2026, 9, 1)])
    for title, names in (("Oak", TWO), ("Hidden", "Old Name"), ("三班", CHINESE)):
        sheet = book.create_sheet(title)
        sheet.append([None, "Autumn"])
        sheet.append([None, "No.", "Student\nName", "Born"])
        for number, name in enumerate(names.split("|")):
            sheet.append([None, number, name, datetime.date(2017, 1, 2)])
    book["Hidden"].sheet_state = "hidden"
    book.save(path := tmp_path / "lists.xlsx")
    assert read_file(path) == [("Oak", TWO.split("|")), ("三班", CHINESE.split("|"))]


def test_a_large_school_s_last_sheet_is_read_and_too_many_are_refused(tmp_path):
    def read(count):
        book = openpyxl.Workbook()
        for number in range(1, count):
            book.create_sheet(f"Class {number}").append(["Ada Stone"])
        book.save(path := tmp_path / "school.xlsx")
        return read_file(path)

    assert read(49)[-1].title == "Class 48"
    with pytest.raises(RecordError, match="over 100 sheets"):
        read(101)


@pytest.mark.parametrize(("language", "count"), [("en", 8), ("zh", 8), ("zh_TW", 2)])
def test_a_list_in_big5_is_read(tmp_path, language, count):
    names = re.findall("...", "陳家豪林怡君黃冠宇張雅婷吳承恩劉子涵蔡柏翰楊品妍")[:count]
    (path := tmp_path / "list.csv").write_bytes("\r\n".join(names).encode("cp950"))
    with i18n.speaking(language):
        assert read_file(path)[0].names == names


def test_a_school_s_list_that_is_filtered_to_one_class_gives_that_class(tmp_path):
    sheet = (book := openpyxl.Workbook()).active
    for row, name in enumerate(["Other Child"] * 1200 + TWO.split("|"), 1):
        sheet.append(["Hidden Parent", name])
        sheet.row_dimensions[row].hidden = name == "Other Child"
    sheet.column_dimensions["A"].hidden = True
    book.save(path := tmp_path / "school.xlsx")
    assert read_file(path) == [("Sheet", TWO.split("|"))]


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "No names"),
        (b"1,2\n3,4\n", "No names"),
        (b"First name,Surname,Phone\n", "No names"),
        (b"Ada\n" * 201, "too long"),
        (b"Ada\n" * 300_000, "too long"),
        (b"a" * 900_000, "too long"),
        (b"\xd0\xcf\x11\xe0 an old workbook", "Save it as"),
        (b"PK\x03\x04 cut short", "Save it as"),
        (bytes(range(256)), "Save it as"),
    ],
    ids=range(9),
)
def test_what_is_no_class_list_is_refused_with_a_reason(tmp_path, data, reason):
    (path := tmp_path / "list").write_bytes(data)
    with pytest.raises(RecordError, match=reason):
        read_file(path)


def test_a_workbook_that_would_unpack_to_a_great_size_is_not_opened(tmp_path):
    with zipfile.ZipFile(path := tmp_path / "big.xlsx", "w", zipfile.ZIP_DEFLATED) as file:
        file.writestr("xl/sharedStrings.xml", b" " * 11_000_000)
    with pytest.raises(RecordError, match="too long"):
        read_file(path)


def test_names_far_down_a_sheet_are_read_or_it_is_refused_but_never_cut(tmp_path):
    def read(filler):
        sheet = (book := openpyxl.Workbook()).active
        for row in [["Name"], ["Ada Stone"], *[filler] * 1500, ["Ben Reed"]]:
            sheet.append(row)
        book.save(path := tmp_path / "long.xlsx")
        return read_file(path)

    assert read([]) == [("Sheet", ["Ada Stone", "Ben Reed"])]
    with pytest.raises(RecordError, match="too long"):
        read([None, 7])
