# The pages of the book, in order. The menu, the contents and the tests of completeness follow this.

front: [index, running, derivations]

chapters:
  - number: 1
    title: { en: Introduction, ko: 서론 }
    # The first and last of Bishop's numbers, all of which the chapter must hold.
    numbers: { eq: [1, 152], fig: [1, 31], table: [1, 3], ex: [1, 41] }
    # Its test pages and live figures were released without ch1/ in their addresses.
    short_addresses: true
    parts:
      - title: { en: Learning from examples, ko: 예에서 배우기 }
        summary:
          en: What is pattern recognition, and how should you read this chapter?
          ko: 패턴 인식이란 무엇이며, 이 장은 어떤 순서로 읽으면 좋을까?
        pages: [introduction]
      - title: { en: Curve fitting, ko: 곡선 피팅 }
        summary:
          en: Why does a perfect fit predict badly?
          ko: 모든 점을 지나는 곡선이 왜 예측은 못할까?
        pages: [curve-fitting]
      - title: { en: Probability, ko: 확률 }
        summary:
          en: Two rules are enough to fit the curve again, and to say how sure we are.
          ko: 법칙 두 개만으로 곡선을 다시 피팅하고, 예측이 얼마나 확실한지도 구한다.
        pages:
          - probability
          - densities
          - expectations
          - bayesian-probability
          - gaussian
          - curve-fitting-revisited
          - bayesian-curve-fitting
      - title: { en: Models and dimensions, ko: 모델과 차원 }
        summary:
          en: How do you choose a model, and what goes wrong with many inputs?
          ko: 모델은 어떻게 고르며, 입력이 많아지면 무엇이 잘못될까?
        pages: [model-selection, dimensionality]
      - title: { en: Decisions, ko: 결정 }
        summary:
          en: From a probability to an action.
          ko: 확률을 알 때 어떤 행동을 골라야 할까?
        pages: [decision-theory, inference-and-decision, regression-loss]
      - title: { en: Information, ko: 정보 }
        summary:
          en: How much does an observation tell us, and how far is one distribution from another?
          ko: 관측 하나에 담긴 정보는 얼마이며, 두 분포의 차이는 어떻게 잴까?
        pages: [entropy, differential-entropy, relative-entropy]
      - title: { en: Review, ko: 정리 }
        summary:
          en: The whole chapter on one page, and where it leads.
          ko: 이 장 전체를 한 페이지로 정리하고, 이어지는 내용을 살펴본다.
        pages: [review]
      - title: { en: In practice, ko: 실전 }
        summary:
          en: Use the chapter on a file of your own.
          ko: 이 장에서 배운 것을 내 데이터에 적용한다.
        pages: [own-data, several-inputs, column-information, floating-point, programming-tasks]
      - title: { en: When you need it, ko: 필요할 때 보기 }
        summary:
          en: The calculus and linear algebra that the chapter uses, to look up as you read.
          ko: 이 장에서 쓰는 미적분과 선형대수를 읽다가 필요할 때 찾아본다.
        pages: [refresher]

  - number: 2
    title: { en: Probability distributions, ko: 확률 분포 }
    numbers: { eq: [1, 300], fig: [1, 28], ex: [1, 61] }
    parts:
      - title: { en: Discrete variables, ko: 이산 변수 }
        summary:
          en: What can a few tosses of a coin or a die tell us?
          ko: 동전이나 주사위를 몇 번 던져 보고 무엇을 알 수 있을까?
        pages: [binary-variables, beta, multinomial]
      - title: { en: The Gaussian, ko: 가우시안 분포 }
        summary:
          en: Its shape in many dimensions, and what observing one part says about another.
          ko: 다차원에서의 모양을 살펴보고, 일부를 관측했을 때 나머지에 대해 알 수 있는 것을 구한다.
        pages: [multivariate-gaussian, partitioned-gaussians, linear-gaussian]
      - title: { en: Learning a Gaussian, ko: 가우시안 분포의 추정 }
        summary:
          en: Its mean and its precision from data, all at once or one point at a time.
          ko: 평균과 정밀도를 데이터 전체에서 한 번에, 또는 한 점씩 차례로 추정한다.
        pages: [gaussian-estimation, gaussian-bayes]
      - title: { en: Beyond one Gaussian, ko: 가우시안 하나로 부족할 때 }
        summary:
          en: What do you use for outliers, for angles, and for data with several peaks?
          ko: 이상치가 있거나, 값이 각도이거나, 봉우리가 여러 개인 데이터에는 무엇을 쓸까?
        pages: [student-t, periodic-variables, mixtures]
      - title: { en: The exponential family, ko: 지수족 }
        summary:
          en: One form explains why so many of these calculations look alike.
          ko: 지금까지의 계산이 서로 닮은 이유를 하나의 형태로 설명한다.
        pages: [exponential-family, noninformative-priors]
      - title: { en: Nonparametric methods, ko: 비모수적 방법 }
        summary:
          en: Estimate a density without choosing its shape first.
          ko: 분포의 모양을 미리 정하지 않고 밀도를 추정한다.
        pages: [kernel-density, nearest-neighbours]
      - title: { en: Review, ko: 정리 }
        summary:
          en: The whole chapter on one page, and where it leads.
          ko: 이 장 전체를 한 페이지로 정리하고, 이어지는 내용을 살펴본다.
        pages: [review]
      - title: { en: In practice, ko: 실전 }
        summary:
          en: Use the chapter on counts of your own, and program its main results.
          ko: 이 장에서 배운 것을 내 데이터에 적용하고, 주요 결과를 직접 구현한다.
        pages: [ab-test, programming-tasks]

  - number: 3
    title: { en: Linear models for regression, ko: 선형 회귀 모델 }
    numbers: { eq: [1, 119], fig: [1, 17], ex: [1, 24] }
    parts:
      - title: { en: Basis functions, ko: 기저 함수 }
        summary:
          en: One linear method fits curves of almost any shape.
          ko: 선형 방법 하나로 거의 모든 모양의 곡선을 피팅한다.
        pages: [basis-functions, least-squares, regularisation, multiple-outputs]
      - title: { en: Bias and variance, ko: 편향과 분산 }
        summary:
          en: Where does the error of a fitted curve come from?
          ko: 피팅한 곡선의 오차는 어디에서 올까?
        pages: [bias-variance]
      - title: { en: Bayesian regression, ko: 베이지안 회귀 }
        summary:
          en: Keep every curve that the data allow, and predict with all of them.
          ko: 데이터와 맞는 곡선을 모두 남겨 두고, 그 전부로 예측한다.
        pages: [weight-posterior, predictive-distribution, equivalent-kernel]
      - title: { en: The evidence, ko: 증거 }
        summary:
          en: Can the training data alone choose the model and the penalty?
          ko: 훈련 데이터만으로 모델과 벌점을 고를 수 있을까?
        pages: [model-comparison, evidence-function, evidence-maximisation]
      - title: { en: Limits and review, ko: 한계와 정리 }
        summary:
          en: Where fixed basis functions fail, and the whole chapter on one page.
          ko: 고정된 기저 함수의 한계를 살펴보고, 이 장 전체를 한 페이지로 정리한다.
        pages: [fixed-basis-limits, review]
      - title: { en: In practice, ko: 실전 }
        summary:
          en: Program the chapter's main results.
          ko: 이 장의 주요 결과를 직접 구현한다.
        pages: [programming-tasks]

back:
  - title: { en: Look it up, ko: 찾아보기 }
    pages: [equations, equations-2, equations-3, exercises, notation, glossary, api]
  - title: { en: About, ko: 이 책에 대하여 }
    pages: [checks, accuracy, searching, reading, contributing]

# Downloaded notebooks name the wheels of these versions, so the site goes on serving them.
earlier_versions: [0.1.0]
