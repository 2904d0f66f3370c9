positive definite: 양의 정부호
semidefinite: 양의 준정부호
indefinite: 부정부호
