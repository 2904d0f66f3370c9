"""Everything that is said to the reader, in English and in Korean."""

MESSAGES: dict[str, tuple[str, str]] = {
    # Verdicts
    "true": ("True in all {count} cases tried.", "시험한 {count}가지 경우에서 모두 성립한다."),
    "true once": ("True in the one case tried.", "시험한 한 가지 경우에서 성립한다."),
    "true there": (
        "True where {condition}, in all {count} cases tried. It is not true in general.",
        "{condition} 때, 시험한 {count}가지 경우에서 모두 성립한다. 일반적으로는 성립하지 않는다.",
    ),
    "equivalent": (
        "The statements were true together and false together in all {count} cases tried.",
        "시험한 {count}가지 경우에서 명제들의 참과 거짓이 모두 일치한다.",
    ),
    "false": ("Here is a case in which it fails.", "다음 경우에 성립하지 않는다."),
    "not equivalent": (
        "In this case one statement is true and the other is false.",
        "다음 경우에 한 명제는 참이고 다른 명제는 거짓이다.",
    ),
    "varies": (
        "In this case, what should be a constant changes with ${variable}$.",
        "다음 경우에 성립하지 않는다. 상수여야 할 것이 ${variable}$에 따라 달라진다.",
    ),
    "up to a constant": (
        "A constant here is anything that does not depend on ${variable}$.",
        "여기서 상수는 ${variable}$에 의존하지 않는 값을 뜻한다.",
    ),
    "defines": (
        "Taken as the definition of a new name, which is not checked. "
        "If you meant a symbol in force, correct its spelling.",
        "새 이름의 정의로 받아들였으며, 정의는 검사하지 않는다. "
        "이미 있는 기호를 뜻했다면 철자를 고쳐야 한다.",
    ),
    "part": (
        "Taken as an assumption for all the lines below. {words}",
        "아래의 모든 줄에 적용할 가정으로 받아들였다. {words}",
    ),
    "starts": (
        "This starts a chain, so there is nothing to check yet.",
        "식의 시작이므로 아직 검사할 것이 없다.",
    ),
    "runs on": (
        "Lines {first} to {last} are read as one.",
        "{first}행부터 {last}행까지를 한 식으로 읽었다.",
    ),
    "recovers": (
        "It was compared with ${side}$ in line {line}, since a later step was not confirmed.",
        "중간에 확인되지 않은 단계가 있어 {line}행의 식 ${side}$에 이어지는 것으로 보고 검사했다.",
    ),
    "leaps": (
        "It does not follow from the line above.",
        "바로 윗줄에서는 따라 나오지 않는다.",
    ),
    "after slip": (
        "It follows from the line above, but an earlier step still needs correcting.",
        "윗줄에서는 따라 나오지만, 앞 단계를 아직 고쳐야 한다.",
    ),
    "reason": ("The words at the end were not checked.", "끝에 적은 설명은 검사하지 않았다."),
    "reached": ("This reaches a goal.", "목표에 도달했다."),
    "stated": (
        "This is the result that a goal asks for. To reach the goal, write the steps to it.",
        "목표에서 요구하는 결과가 맞다. 목표에 도달하려면 중간 단계를 적어야 한다.",
    ),
    # Limits
    "long": ("A line may have {most} characters at most.", "한 줄은 {most}자까지 쓸 수 있다."),
    "many lines": ("Only the first {most} lines are checked.", "처음 {most}줄까지만 검사한다."),
    "deep": (
        "Brackets and operators may be nested {most} deep at most.",
        "괄호와 연산자는 {most}겹까지만 겹쳐 쓸 수 있다.",
    ),
    "costly": (
        "This is too costly to check. A line may take {steps} steps of arithmetic, numbers of "
        "{digits} digits, and integrals over two variables at once. Try smaller numbers, or "
        "split the line.",
        "계산량이 너무 많아 검사할 수 없다. 한 줄의 한도는 연산 {steps}번, {digits}자리 수, "
        "이중 적분까지이다. 수를 줄이거나 줄을 나누어 보자.",
    ),
    # Reading
    "only words": (
        "There is no formula to check here. The chain goes on below.",
        "이 줄에는 검사할 식이 없다. 식은 다음 줄로 이어진다.",
    ),
    "word": (
        "This word is not known. Put a reason after #. The symbols in force are {symbols}.",
        "알 수 없는 낱말이다. 설명은 # 뒤에 적는다. 쓸 수 있는 기호: {symbols}",
    ),
    "sign": (
        "This sign or command is not known. Put a reason after #.",
        "알 수 없는 기호나 명령이다. 설명은 # 뒤에 적는다.",
    ),
    "unexpected": (
        "This cannot stand here. Look for a missing term or bracket before it.",
        "이 자리에 올 수 없는 기호이다. 앞에 항이나 괄호가 빠졌는지 살펴보자.",
    ),
    "unfinished": ("Something must follow this.", "이 뒤에 식이 더 있어야 한다."),
    "unclosed": ("This bracket or bar is not closed.", "이 괄호나 세로줄이 닫히지 않았다."),
    "bracket": (
        "This bracket closes nothing, or closes too early.",
        "짝이 없거나 너무 일찍 닫힌 괄호이다.",
    ),
    "notation": (
        "This has no single reading. Add brackets, and put * between numbers.",
        "한 가지로 읽을 수 없는 식이다. 괄호를 넣고, 수 사이에는 * 기호를 적어 보자.",
    ),
    "numbers": (
        "Two numbers stand side by side. Put * or + between them.",
        "두 수가 나란히 있다. 사이에 * 또는 + 기호를 적어야 한다.",
    ),
    "digit": (
        "A digit after a letter may be a power or a factor. Write x^2 or 2x.",
        "문자 뒤의 숫자는 지수일 수도, 곱하는 수일 수도 있다. x^2 또는 2x처럼 적는다.",
    ),
    "denominator": (
        "It is not clear where the denominator ends. Write 1/(2x) or (1/2)x.",
        "분모가 어디까지인지 분명하지 않다. 1/(2x) 또는 (1/2)x처럼 적는다.",
    ),
    "exponent": (
        "It is not clear where the exponent ends. Write x^(1/2) or (x^1)/2.",
        "지수가 어디까지인지 분명하지 않다. x^(1/2) 또는 (x^1)/2처럼 적는다.",
    ),
    "argument": (
        "It is not clear where the argument ends. Put brackets round it.",
        "함수의 인수가 어디까지인지 분명하지 않다. 인수를 괄호로 묶어야 한다.",
    ),
    "power of log": (
        "The power may be inside the logarithm or outside. Write ln(a^2) or (ln a)^2.",
        "지수가 로그 안에 있는지 밖에 있는지 분명하지 않다. ln(a^2) 또는 (ln a)^2처럼 적는다.",
    ),
    "distribution": (
        "Write the variable, a bar and then the parameters, as in Beta(mu|a,b).",
        "Beta(mu|a,b)처럼 변수, 세로줄, 매개변수의 순서로 적는다.",
    ),
    "cells": (
        "A space here may separate two entries or multiply them. Write [A, B; C, D] for a "
        "matrix, or [(A B); (C D)] for a column of products.",
        "빈칸이 성분의 구분인지 곱인지 분명하지 않다. 행렬은 [A, B; C, D]처럼, 곱을 세로로 "
        "쌓은 것은 [(A B); (C D)]처럼 적는다.",
    ),
    "prime": (
        "A prime must follow a function's name or a vector. Write d/dx (…) for a derivative.",
        "프라임은 함수 이름이나 벡터 뒤에만 쓴다. 미분은 d/dx (…)처럼 적는다.",
    ),
    "index": (
        "Say what this runs over, as in sum_x or sum_{{n=1}}^N.",
        "합이나 곱의 범위를 sum_x 또는 sum_{{n=1}}^N처럼 적어야 한다.",
    ),
    "ends": (
        "Name the variable, as in [F]_{{u=0}}^inf.",
        "[F]_{{u=0}}^inf처럼 변수를 밝혀야 한다.",
    ),
    "no differential": (
        "End this integral with its variable, such as dx.",
        "적분의 끝에 dx처럼 적분 변수를 적어야 한다.",
    ),
    "differential": (
        "A differential has no value alone. For du = 2r dr, write du/dr = 2r.",
        "미분소는 혼자서는 값이 없다. du = 2r dr 대신 du/dr = 2r처럼 적는다.",
    ),
    "dots": (
        "Dots cannot be evaluated. Write a sum or a product, such as prod_{{k=1}}^n k.",
        "줄임표는 계산할 수 없다. prod_{{k=1}}^n k처럼 합이나 곱으로 적는다.",
    ),
    "limit": (
        "A limit cannot be checked with numbers. Check the steps before it.",
        "극한은 수로 검사할 수 없다. 극한을 취하기 전의 단계를 검사해 보자.",
    ),
    # Chains and names
    "nothing above": (
        "There is no checked line above to continue. Write both sides here.",
        "이어받을 윗줄이 없다. 이 줄에 양변을 모두 적어야 한다.",
    ),
    "no relation": (
        "This states nothing. To continue the chain, begin the line with = or <=.",
        "아무것도 주장하지 않는 식이다. 윗줄을 이으려면 = 또는 <= 기호로 시작한다.",
    ),
    "unknown": (
        "This symbol is not in force. You may use {symbols}, or name a quantity: let m = …",
        "정의되지 않은 기호이다. let m = …처럼 새 이름을 정할 수 있다. 쓸 수 있는 기호: {symbols}",
    ),
    "in force": (
        "This symbol already has another meaning. Choose another letter.",
        "이미 다른 뜻으로 쓰는 기호이다. 다른 문자를 골라야 한다.",
    ),
    "named variable": (
        "To differentiate with respect to your own name, write the expression in that name.",
        "직접 정한 이름으로 미분하려면 미분할 식도 그 이름으로 적어야 한다.",
    ),
    # Evaluation
    "mixed": (
        "Sums are for discrete variables and integrals for continuous ones. Keep to one of them.",
        "합은 이산 변수에, 적분은 연속 변수에 쓴다. 둘 중 하나만 써야 한다.",
    ),
    "shapes": (
        "Numbers, vectors and matrices do not fit together here. Look for a missing ^T.",
        "수, 벡터, 행렬의 크기가 맞지 않는다. 전치(^T)가 빠졌는지 살펴보자.",
    ),
    "layout": (
        "This holds with one side transposed. Books lay out the derivative of a vector in two "
        "ways, and here each row belongs to one component of the variable.",
        "한 변을 전치하면 성립한다. 벡터의 도함수를 배열하는 방식은 책마다 다른데, 여기서는 "
        "미분하는 변수의 성분마다 한 행을 쓴다.",
    ),
    "no value": (
        "This has no finite value in the case shown. Look at the arguments and subscripts, "
        "and for a division by zero or the logarithm of a negative number.",
        "다음 경우에 유한한 값이 없다. 인수와 첨자가 맞는지, 0으로 나누거나 음수의 로그를 "
        "취하지 않았는지 살펴보자.",
    ),
    "one example": (
        "These numbers may be right for one example, but the other side changes from case to "
        "case. Only a line that holds in general can be checked.",
        "이 수들은 어느 한 예에서는 맞을 수 있지만, 다른 변의 값은 경우마다 달라진다. "
        "일반적으로 성립하는 식만 검사할 수 있다.",
    ),
    "fault": (
        "The checker failed on this line ({error}). The line may still be right. Try writing it "
        "in another way.",
        "이 줄을 검사하다가 프로그램에 오류가 났다({error}). 식은 맞을 수도 있다. 다른 꼴로 "
        "적어 보자.",
    ),
    "rounding": (
        "A number here is too small or too large to compare without rounding errors.",
        "너무 작거나 큰 수가 있어 반올림 오차 없이 비교할 수 없다.",
    ),
    "quadrature": (
        "An integral or an expectation here could not be computed accurately. It may diverge, or "
        "have a corner. Split it at the corner, as in int_-inf^0 and int_0^inf.",
        "적분이나 기댓값을 정확하게 계산하지 못했다. 발산하거나 꺾인 점이 있을 수 있다. 꺾인 점이 "
        "있다면 그 점에서 int_-inf^0, int_0^inf처럼 나누어 적는다.",
    ),
    "no case": (
        "Too few of the cases can decide this line, so it was not checked.",
        "이 줄을 판정할 수 있는 경우가 부족해 검사하지 못했다.",
    ),
    "loose": (
        "No case comes near this bound, so the cases cannot tell whether it always holds.",
        "시험한 경우 가운데 이 한계에 가까운 것이 없어, 항상 성립하는지 판정할 수 없다.",
    ),
    "approximate": (
        r"$\approx$ can be checked only before a decimal, as in $\ln 2 \approx 0.693$.",
        r"$\approx$ 기호는 $\ln 2 \approx 0.693$처럼 뒤에 소수가 올 때만 검사할 수 있다.",
    ),
    "rounded": (
        r"The decimal is rounded correctly, but is not exact. Type ~= for $\approx$.",
        r"반올림한 값으로는 맞지만 정확히 같지는 않다. $\approx$ 기호는 ~= 로 입력한다.",
    ),
    "constant": (
        "An unnamed constant cannot be checked here. Write the constant out.",
        "여기서는 값을 밝히지 않은 상수를 검사할 수 없다. 상수를 식으로 적어야 한다.",
    ),
    "vanishes": (
        "This is not true in general. It holds where {condition}, but a part of it is zero there "
        "and could hide a slip. Write that this part is 0, and go on without it.",
        "일반적으로는 성립하지 않는다. {condition} 때에는 성립하지만, 그때 0이 되는 부분이 있어 "
        "실수가 가려질 수 있다. 그 부분이 0임을 따로 적고, 그것을 뺀 식으로 이어 가자.",
    ),
    "only there": (
        "This holds where {condition}, but not in general. First write that condition as an "
        "equation with 0 on one side.",
        "{condition} 때에만 성립한다. 먼저 그 조건을 한 변이 0인 등식으로 적어야 한다.",
    ),
}


def say(key: str, language: str, **details: object) -> str:
    return MESSAGES[key][("en", "ko").index(language)].format(**details)


class Unread(Exception):
    """A line gets no verdict of true or false. The span counts from the start of the text."""

    def __init__(self, key: str, span: tuple[int, int] | None = None, **details: object) -> None:
        super().__init__(key)
        self.key, self.span, self.details = key, span, details
        self.given: list[list[str]] = []
