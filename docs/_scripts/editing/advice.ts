// What to tell a reader whose program failed, beside Python's own report.
import { say } from "../say.ts";

/** What runner.py returns. */
export interface Failure {
  traceback: string;
  line: number | null;
  /** The class of the exception, and those that it derives from. */
  kinds: string[];
  /** The one that could not be imported. */
  module: string | null;
}

const BY_KIND: Record<string, [string, string]> = {
  NoInput: [
    "input() cannot be used here. Write the value in the code.",
    "여기서는 input()을 쓸 수 없다. 값을 코드에 직접 적는다.",
  ],
  SystemExit: ["The program called exit().", "프로그램이 exit()를 호출했다."],
  MemoryError: [
    "The program needs more memory than it can have here, which is at most 1 GB.",
    "메모리가 부족하다. 여기서는 1 GB까지만 쓸 수 있다.",
  ],
  RecursionError: [
    "The calls are nested too deeply. Check that the recursion ends.",
    "호출이 너무 깊다. 재귀가 끝나는지 확인한다.",
  ],
  FileNotFoundError: [
    "Each run starts in an empty folder, and cannot see the files on your computer.",
    "실행할 때마다 빈 폴더에서 시작하며, 내 컴퓨터의 파일은 읽을 수 없다.",
  ],
};

const LOOKALIKE: [string, string] = [
  "Python does not accept a character there. Pasted text and some keyboards give curly quotes, " +
  "special spaces or wide signs: type the marked one again in plain form.",
  "파이썬이 읽을 수 없는 문자가 있다. 붙여 넣은 글이나 일부 키보드에서는 둥근 따옴표, 특수 공백, " +
  "전각 기호가 들어온다. 표시된 문자를 일반 문자로 다시 입력한다.",
];

function advice({ kinds, module, traceback }: Failure): string {
  const missing = module?.split(".")[0];
  if (missing && missing !== "numpy" && missing !== "prmlbook") {
    return say(
      `${missing} is not available here: the browser has only numpy, prmlbook and the standard ` +
        "library. For plots and other packages, use the notebook.",
      `여기에는 ${missing} 모듈이 없다. 브라우저에서는 numpy, prmlbook, 표준 라이브러리만 쓸 수 있다. ` +
        "그래프나 다른 패키지가 필요하면 노트북을 쓴다.",
    );
  }
  const message = traceback.trim().split("\n").pop()!;
  if (/\bint32\b|C long/.test(message)) return integerWarning();
  if (message.includes("array is too big")) return say(...BY_KIND.MemoryError);
  if (/^SyntaxError: invalid (non-printable )?character/.test(message)) return say(...LOOKALIKE);
  const kind = kinds.find((kind) => kind in BY_KIND);
  return kind ? say(...BY_KIND[kind]) : "";
}

export function explain(failure: Failure): string {
  const { line } = failure;
  const place = line
    ? say(`Error in line ${line}.`, `${line}번째 줄에서 오류가 났다.`)
    : say("The program failed.", "프로그램에서 오류가 났다.");
  return `${place} ${advice(failure)}`.trim();
}

export function integerWarning(): string {
  return say(
    "numpy's integers have 32 bits here, and can overflow without warning past 2,147,483,647. " +
      "For larger ones, use dtype=np.int64.",
    "여기서 numpy의 정수는 32비트라서 2,147,483,647을 넘으면 경고 없이 값이 틀릴 수 있다. " +
      "더 큰 수에는 dtype=np.int64를 쓴다.",
  );
}

export function crashNote(): string {
  return say(
    "Python itself stopped, perhaps because the calls were nested too deeply or the memory ran " +
      "out. You can run again.",
    "파이썬 자체가 멈추었다. 호출이 너무 깊거나 메모리가 부족했을 수 있다. 다시 실행할 수 있다.",
  );
}
