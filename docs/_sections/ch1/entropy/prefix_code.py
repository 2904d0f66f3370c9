words = ["0", "10", "110", "1110", "111100", "111101", "111110", "111111"]
p = [1 / 2, 1 / 4, 1 / 8, 1 / 16] + [1 / 64] * 4
length = sum(p[i] * len(words[i]) for i in range(8))
print("E[length] =", length)

code = dict(zip("abcdefgh", words, strict=True))
letter = {word: x for x, word in code.items()}
message = "abacaabd"
sent = "".join(code[x] for x in message)

received, word = "", ""
for digit in sent:
    word += digit
    if word in letter:
        received, word = received + letter[word], ""
print(message, "->", sent, "->", received)
