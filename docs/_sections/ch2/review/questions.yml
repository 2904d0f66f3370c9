choosing:
  en: Which distribution should I use? A table of conjugate priors
  ko: 어떤 분포를 써야 하나; 켤레 사전 분포 정리 표
