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

back:
  - title: { en: Look it up, ko: 찾아보기 }
    pages: [equations, exercises, notation, glossary, api]
  - title: { en: About, ko: 이 책에 대하여 }
    pages: [checks, accuracy, searching, reading, contributing]

# Downloaded notebooks name the wheels of these versions, so the site goes on serving them.
earlier_versions: [0.1.0]
