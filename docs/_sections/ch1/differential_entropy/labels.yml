entropy: 엔트로피
"Gaussian, {}": "가우시안, {}"
"Laplace, {}": "라플라스, {}"
"uniform, {}": "균등, {}"
