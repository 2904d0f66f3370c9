import matplotlib.pyplot as plt

words = ["0", "10", "110", "1110", "111100", "111101", "111110", "111111"]

fig, ax = plt.subplots(figsize=(6, 3))
for length in range(1, 7):
    width = 2.0**-length
    for k in range(2**length):
        word = f"{k:0{length}b}"
        if word.startswith(tuple(words)):
            alpha = 1 if word in words else 0.18
            ax.barh(length, width - 0.003, left=k * width, color="C0", alpha=alpha)
        if word in words[:3]:
            middle = (k + 0.5) * width
            ax.text(middle, length, word, color="white", ha="center", va="center")
ax.text(0.94, 4, "1110", va="center")
ax.set_xticks([0, 0.5, 0.75, 0.875, 1], ["0", "1/2", "3/4", "7/8", "1"])
ax.set(ylabel="codeword length", yticks=range(1, 7))
ax.set(xlim=(0, 1.02), ylim=(6.6, 0.4))
plt.show()
