"""Solvers for the generative model topics."""

import numpy as np
from scipy import optimize, stats

from tests.banks.ml.solvers import solves


@solves("vae-gan-gaussian-kl")
def gaussian_kl(m, s, **_):
    code = stats.norm(m, s)
    return code.expect(lambda z: code.logpdf(z) - stats.norm.logpdf(z))


@solves("vae-gan-best-discriminator")
def best_discriminator(a, b, **_):
    return optimize.minimize_scalar(lambda d: -a * np.log(d) - b * np.log(1 - d), bounds=(0, 1)).x


@solves("diffusion-signal-left")
def signal_left(b, t, x, **_):
    for _step in range(int(t)):
        x *= np.sqrt(1 - b)
    return x


@solves("diffusion-clean-estimate")
def clean_estimate(x, n, a, **_):
    return optimize.brentq(lambda clean: np.sqrt(a) * clean + np.sqrt(1 - a) * n - x, -20, 20)
