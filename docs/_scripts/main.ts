// The one script that every page loads. The book reads without it.
import { setUpExamples } from "./editing/example.ts";
import { setUpDerivations } from "./derivations/panel.ts";
import { setUpAnswerChecks } from "./learning/answers.ts";
import { setUpDownloads } from "./learning/downloads.ts";
import { setUpExplorers } from "./learning/explorers.ts";
import { setUpOffline } from "./offline/register.ts";
import { setUpCopying } from "./reading/copying.ts";
import { setUpEquationTools } from "./reading/equation_tools.ts";
import { setUpFolds } from "./reading/folds.ts";
import { setUpInstallLines } from "./reading/install.ts";
import { setUpKeyboard } from "./reading/keyboard.ts";
import { setUpLanguageSwitch } from "./reading/language.ts";
import { setUpPreviews } from "./reading/previews.ts";
import { setUpErrorReports } from "./reading/report.ts";
import { setUpScrollers } from "./reading/scrollers.ts";
import { setUpSearch } from "./search/box.ts";

// The folds and the reader's edits come first: they decide where everything else lies.
setUpFolds();
setUpExamples();
setUpLanguageSwitch();
setUpKeyboard();
setUpCopying();
setUpErrorReports();
setUpEquationTools();
setUpPreviews();
setUpInstallLines();
setUpScrollers();
setUpSearch();
setUpExplorers();
setUpDownloads();
setUpAnswerChecks();
setUpDerivations();
setUpOffline();
