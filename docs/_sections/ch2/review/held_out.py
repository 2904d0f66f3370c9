import numpy as np

import prmlbook as pb

rng = np.random.default_rng(0)
columns = {
    "one bell": rng.normal(size=400),
    "outliers": rng.standard_t(2, size=400),
    "two groups": rng.normal(rng.choice([-3, 3], size=400)),
}

table = {}
for name, x in columns.items():
    train, test = x[:200], x[200:]
    models = [
        pb.fit_gaussian(train),
        pb.fit_student_t(train),
        pb.fit_gaussian_mixture(train, components=2, rng=0),
        pb.KernelDensity(train, width=0.5),
    ]
    table[name] = [model.log_pdf(test).mean() for model in models]

print(f"{'':10} Gaussian      t mixture kernel")
for name, scores in table.items():
    print("{:10} {:8.2f} {:6.2f} {:7.2f} {:6.2f}".format(name, *scores))
