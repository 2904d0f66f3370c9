import numpy as np

import prmlbook as pb

readings = np.array([1, 2, 4])
labels = np.array(["A", "A", "B"])
x = 3.5

for K in (1, 3):
    votes = labels[np.argsort(np.abs(x - readings))[:K]]
    by_hand = np.mean(votes == "A")  # (2.256)
    near = pb.NearestNeighbours(readings, neighbours=K)
    library = near.class_probabilities(x, labels)[0]
    print(f"K = {K}: p(A | x) = {by_hand:.3f} = {library:.3f},", end=" ")
    print("choose", near.classify(x, labels))
