"""Who, among ten thousand people, would get a given run of results."""

import prmlbook as pb
from bookkit.compute.explorers import Area, Axis, Control, Crowd, Explorer, Frame, Panel, Readout

PEOPLE = 10_000


def compute(prevalence: float, sensitivity: float, false_positive: float, results: str) -> Frame:
    positive = {"ill": sensitivity, "well": false_positive}

    def likelihood(state: str) -> float:
        p = positive[state]
        return p ** results.count("+") * (1 - p) ** results.count("-")

    prior = pb.Discrete({"ill": prevalence, "well": 1 - prevalence})
    posterior = prior.update(likelihood)
    matching = PEOPLE * float(prior.evidence(likelihood))
    share = float(posterior.pmf("ill"))
    ill, well = matching * share, matching * (1 - share)
    return {
        "ill_people": range(round(ill)),
        "well_people": range(round(ill), round(ill) + round(well)),
        "others": range(round(ill) + round(well), PEOPLE),
        "ill_share": ([0, 100 * share], 0, 1),
        "well_share": ([100 * share, 100], 0.3, 0.7),
        "ill": ill,
        "well": well,
        "posterior": share,
    }


EXPLORER = Explorer(
    controls=[
        Control(
            "prevalence",
            ("Prevalence", "유병률"),
            [0.001, 0.005, 0.02, 0.05, 0.1, 0.5],
            0.005,
            "{:.1%}",
        ),
        Control(
            "sensitivity", ("Sensitivity", "민감도"), [0.5, 0.8, 0.9, 0.99, 0.999], 0.99, "{:.1%}"
        ),
        Control(
            "false_positive",
            ("False positives", "거짓 양성률"),
            [0.001, 0.005, 0.01, 0.02, 0.1],
            0.02,
            "{:.1%}",
        ),
        Control("results", ("Results", "검사 결과"), ["-", "+-", "+", "++", "+++"], "+", "{}"),
    ],
    panels=[
        Panel(
            Axis(0, 1, ("10,000 people, one dot each", "점 하나가 한 사람, 모두 10,000명")),
            Axis(0, 1),
            [
                Crowd(
                    "ill_people",
                    ("ill, these results", "이 결과, 환자"),
                    "vermilion",
                    square=True,
                ),
                Crowd("well_people", ("well, these results", "이 결과, 건강"), "blue"),
                Crowd("others", ("other results", "다른 결과"), "grey", size=2),
            ],
            height=480,
        ),
        Panel(
            Axis(
                0,
                100,
                ("% ill, among those with these results", "이 결과를 받은 사람 중 환자의 비율(%)"),
                [0, 25, 50, 75, 100],
            ),
            Axis(0, 1),
            [Area("ill_share", None, "vermilion", 1), Area("well_share", None, "blue", 1)],
            height=36,
        ),
    ],
    readouts=[
        Readout("ill", ("Ill, with these results", "이 결과를 받은 환자 수"), "{:,.1f}"),
        Readout("well", ("Well, with these results", "이 결과를 받은 건강한 사람 수"), "{:,.1f}"),
        Readout(
            "posterior",
            ("Probability of illness, given them", "이 결과일 때 환자일 확률"),
            "{:.3%}",
        ),
    ],
    compute=compute,
)
