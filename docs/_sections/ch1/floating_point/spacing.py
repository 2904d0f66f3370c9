import numpy as np

for power in [0, 8, 16, 18]:
    print(f"gap after 1e{power}: {np.spacing(float(10**power)):.3g}")
print("1e16 + 1 == 1e16:", 1e16 + 1 == 1e16)
