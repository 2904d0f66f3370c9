"""The title page, and the page of credit behind it."""

import re

from bookkit.render.pdf.blocks import blocks
from bookkit.render.pdf.document import Section
from bookkit.render.pdf.markup import Code, call
from bookkit.render.pdf.words import markdown
from bookkit.source import read

CREDIT = (
    "This book follows the order and the numbering of Christopher M. Bishop, *Pattern Recognition "
    "and Machine Learning* (Springer, 2006). It is an independent work, written by language "
    "models. Its words, pictures and code are its own, under the MIT licence.",
    "내용의 순서와 번호는 Christopher M. Bishop, 『Pattern Recognition and Machine Learning』"
    "(Springer, 2006)을 따랐다. 이 책은 언어 모델이 쓴 별개의 저작이다. 글과 그림, 코드는 "
    "모두 새로 만들었으며 MIT 라이선스로 배포한다.",
)
LABELS = (
    "Numbers such as (1.39) are Bishop's. Labels such as (F3) are ours, and start again in each "
    "section. So are the exercises with X (extra) or P (programming) in their numbers. The stars "
    "give an exercise's level, from ★☆☆ (a few lines) to ★★★ (long or hard). These levels are "
    "model-labelled, and may differ from Bishop's.",
    "(1.39)와 같은 번호는 비숍의 것이다. (F3)과 같은 표시는 이 책의 것이며 절마다 새로 시작한다. "
    "번호에 X(추가 문제)나 P(프로그래밍 과제)가 있는 문제도 이 책이 덧붙인 것이다. 난이도는 "
    "★☆☆(몇 줄로 풀리는 문제)부터 ★★★(길거나 어려운 문제)까지이다. 언어 모델이 매긴 것으로, 비숍의 "
    "별표와 다를 수 있다.",
)
WEBSITE = (
    "Hints, solutions and answers are at the end of each chapter. Each example is a whole program, "
    "and under it is what it printed. The website has the [package that the programs "
    "need](running.md), the code of every figure, the sliders of the live figures, and the "
    "[tests of the formulas](checks.md).",
    "힌트와 풀이, 정답은 각 장의 끝에 있다. 예제는 모두 그대로 실행되는 프로그램이며, "
    "그 아래에 출력을 실었다. [프로그램에 필요한 패키지](running.md), 모든 그림의 코드, "
    "움직이는 그림의 슬라이더, [수식의 테스트](checks.md)는 웹사이트에 있다.",
)
FONTS = (
    "Set with Typst in Libertinus Serif, Pretendard, New Computer Modern and DejaVu Sans Mono.",
    "Typst로 조판했으며 글꼴은 Pretendard, New Computer Modern, DejaVu Sans Mono이다.",
)


def title(home: Section) -> str:
    return home.page.book.page(home.page.language, home.name).title.title


def title_pages(home: Section) -> Code:
    subtitle = home.say(
        "Derivations, solutions and code for Bishop's *Pattern Recognition and Machine Learning*",
        "비숍의 『Pattern Recognition and Machine Learning』을 위한 유도와 풀이, 코드",
    )
    licence = read(home.page.book.root / "LICENSE").strip().split("\n\n")
    return call(
        "title-pages",
        title(home),
        markdown(subtitle, home),
        edition(home),
        notes(home, CREDIT, LABELS, WEBSITE, FONTS),
        [re.sub(r"\s+", " ", paragraph) for paragraph in licence],
    )


def edition(home: Section) -> Code:
    version = f"prmlbook, {home.say('version', '버전')} {home.page.book.version}"
    return call("edition", version, home.document.url(home.name))


def notes(home: Section, *paragraphs: tuple[str, str]) -> Code:
    return blocks(home.page.blocks("\n\n".join(home.say(*each) for each in paragraphs)), home)
