topic: gmm
name: Gaussian mixtures and EM
area: Unsupervised learning
aliases:
  - gaussian mixture
  - gaussian mixtures
  - mixture models
  - em
  - em algorithm
  - expectation maximization
  - bic
questions:
  - id: gmm-generative-story
    difficulty: easy
    tags: [gmm.model]
    prompt: According to a Gaussian mixture model, how is one data point generated?
    options:
      - wrong: Draw from each Gaussian, then take the weighted mean of the draws
        note: >-
          A weighted mean of independent Gaussian draws is only one Gaussian. A mixture adds
          densities, not draws.
      - right: Pick a component by its weight, then draw from that Gaussian
      - wrong: Average the means by weight, then add Gaussian noise
        note: That gives one bump around the overall mean, with no clusters.
      - wrong: Draw each feature from a different one of the Gaussians
        note: Each component is a distribution over all the features together.
    explanation: >-
      Each point comes from a single component, chosen at random with probabilities given by the
      mixing weights. Which one it was is hidden, so the overall density is a weighted sum of
      Gaussian densities.

  - id: gmm-free-parameters
    difficulty: medium
    tags: [gmm.model, gmm.bic]
    variables:
      k: 2..6
      d: 3..6
    let:
      c: d * (d + 1) / 2
      p: k*d + k*c + k - 1
    prompt: >-
      How many free parameters does a Gaussian mixture have, with <<k>> components in <<d>>
      dimensions and a separate full covariance matrix for each component?
    options:
      - wrong: '<<p + 1>>'
        note: This counts every weight as free, though they must sum to 1.
      - right: '<<p>>'
      - wrong: '<<k*d + k*d^2 + k - 1>>'
        note: This counts every covariance entry, though the matrices are symmetric.
      - wrong: <<k*d + k*d^2 + k>>
        note: >-
          This ignores both the symmetry of a covariance matrix and the rule that the weights sum to
          1.
    explanation: >-
      There are <<k*d>> for the means, <<k*c>> for the covariances and <<k - 1>> for the weights,
      <<p>> in all. A symmetric <<d>> × <<d>> matrix has <<c>> free entries. The weights sum to 1,
      so the last follows from the rest.

  - id: gmm-two-steps
    kind: card
    difficulty: easy
    tags: [gmm.em]
    prompt: >-
      In the expectation maximization (EM) algorithm for a model with hidden variables, what does
      each of the two steps compute?
    answer: >-
      The E-step finds the posterior distribution of the hidden variables under the current
      parameters. The M-step finds the parameters that maximise the expected complete-data
      log-likelihood under that distribution.
    explanation: >-
      The steps alternate because each is easy once the result of the other is held fixed.

  - id: gmm-hidden-variable
    difficulty: easy
    tags: [gmm.em]
    prompt: >-
      When a Gaussian mixture is fitted by EM, what is the latent variable attached to each data
      point?
    options:
      - wrong: The number of components in the model
        note: That is chosen before EM runs, and does not belong to any point.
      - right: The component that generated it
      - wrong: The mean of its nearest component
        note: Means are parameters, shared by all the points.
      - wrong: The mixing weight of its component
        note: Weights are parameters. They are the prior probabilities of the latent values.
    explanation: >-
      The latent variable says which component generated the point. If that were known, each
      Gaussian could be fitted directly to its own points. EM works with a probability for each
      possibility instead.

  - id: gmm-e-step-share
    difficulty: medium
    tags: [gmm.responsibilities]
    variables:
      w: [0.2, 0.3, 0.4, 0.6, 0.7, 0.8]
      f: 0.1..0.5 step 0.1
      g: 0.1..0.5 step 0.1
    let:
      r: w*f / (w*f + (1 - w)*g)
    where:
      - f != g
      - abs(r - 0.5) > 0.02
      - abs(1 - r - f / (f + g)) > 0.02
      - abs(1 - r - w*f) > 0.02
    prompt: >-
      A two-component Gaussian mixture has weights <<w>> and <<1 - w>>. At a point x, the two
      component densities are <<f>> and <<g>> respectively. What responsibility does the first
      component take for x, to two decimals?
    options:
      - wrong: '<<f / (f + g):2>>'
        note: This compares the densities and ignores the mixing weights.
      - right: '<<r:2>>'
      - wrong: '<<1 - r:2>>'
        note: This is the responsibility of the second component.
      - wrong: '<<w*f:2>>'
        note: This is weight times density, not yet divided by the total over both components.
    explanation: >-
      By Bayes' rule it is <<w*f>>/(<<w*f>> + <<(1 - w)*g>>) ≈ <<r:2>>. Each term is a weight times
      a density: <<w>> × <<f>> for the first component, and <<1 - w>> × <<g>> for the second.

  - id: gmm-m-step-mean
    kind: number
    difficulty: medium
    tags: [gmm.responsibilities, gmm.em]
    variables:
      r1: [0.8, 0.9]
      r2: [0.4, 0.5, 0.6]
      r3: [0.1, 0.2]
      a: 1..3
      b: 4..6
      c: 8..12
    let:
      s: r1*a + r2*b + r3*c
      n: r1 + r2 + r3
    prompt: >-
      In EM for a Gaussian mixture, one component has responsibilities <<r1>>, <<r2>> and <<r3>> for
      the three data points <<a>>, <<b>> and <<c>>. What is its mean after the M-step, to two
      decimals?
    answer: '<<s / n:2>>'
    tolerance: 0.011
    explanation: >-
      The new mean is the responsibility-weighted average, <<s>>/<<n>> ≈ <<s / n:2>>. The numerator
      is <<r1>> × <<a>> + <<r2>> × <<b>> + <<r3>> × <<c>>. The divisor is the sum of the
      responsibilities, not the number of points.

  - id: gmm-likelihood-dips
    difficulty: medium
    tags: [gmm.monotonicity]
    prompt: >-
      Your own implementation of exact, unregularised EM for a Gaussian mixture prints the training
      log-likelihoods −910, −742, −701, −733, −698. What should you conclude?
    options:
      - right: The code contains a bug
      - wrong: The step size is too large
        note: EM has no step size. Its M-step is an exact maximisation.
      - wrong: The model has begun to overfit
        note: Overfitting lowers the held-out likelihood, not the training likelihood.
      - wrong: EM has escaped a local optimum
        note: EM cannot go downhill to escape. That takes a restart.
    explanation: >-
      An exact EM iteration can never lower the training likelihood, so the fall from −701 to −733
      reveals a bug. The E-step builds a lower bound that touches the log-likelihood, and the M-step
      can only raise that bound.

  - id: gmm-different-finishes
    difficulty: medium
    tags: [gmm.monotonicity]
    prompt: >-
      Five runs of EM fit the same Gaussian mixture model to the same data from different random
      starts. They converge to clearly different log-likelihoods. Why?
    options:
      - wrong: The runs number the components differently
        note: Relabelling the components leaves the likelihood exactly the same.
      - wrong: The E-step samples its assignments at random
        note: The E-step computes exact probabilities. All the randomness is in the start.
      - wrong: Some runs overshot the one maximum
        note: EM never steps downhill, and this likelihood does not have a single peak.
      - right: There are several local maxima
    explanation: >-
      The mixture likelihood is not concave, and EM climbs to a stationary point that depends on its
      start. It promises no decrease, not the best fit. The usual remedy is to restart several times
      and keep the best non-degenerate result.

  - id: gmm-collapse
    difficulty: hard
    tags: [gmm.model, gmm.monotonicity]
    prompt: >-
      In a two-component, one-dimensional Gaussian mixture, one component stays broad. The mean of
      the other sits exactly on one data point, and its variance shrinks towards 0. With both
      weights fixed and positive, what does the training likelihood do?
    options:
      - wrong: It rises towards a limit of 1
        note: The likelihood is a product of densities, and densities can exceed 1.
      - wrong: It tends to the broad component's own
        note: 'The spike does not fade away: its height at the data point keeps growing.'
      - wrong: It falls towards zero
        note: >-
          That happens with a single Gaussian. Here the broad component keeps the other densities
          above zero.
      - right: It grows without bound
    explanation: >-
      The likelihood is unbounded: the density at that point grows like 1/σ, while the broad
      component still covers the rest. Such a collapse is a useless fit. Implementations prevent it
      with a floor on the variance or with a prior.

  - id: gmm-hard-limit
    difficulty: medium
    tags: [gmm.vs-k-means]
    prompt: >-
      A Gaussian mixture has fixed, equal weights. Under which further condition do its EM updates
      become those of standard k-means?
    options:
      - wrong: Every covariance is fixed at the identity I
        note: The boundaries match those of k-means, but the assignments stay soft.
      - right: Every covariance is σ²I, and σ tends to 0
      - wrong: Every covariance is σ²I, and σ tends to ∞
        note: The responsibilities then become equal, and every mean moves to the overall mean.
      - wrong: Every covariance is diagonal and learned
        note: That gives soft, axis-aligned ellipses, each with its own distance measure.
    explanation: >-
      With a shared covariance σ²I and σ → 0, the nearest mean takes all the responsibility for each
      point. The E-step then becomes nearest-centroid assignment, and the weighted means of the
      M-step become plain cluster means.

  - id: gmm-beyond-centroids
    kind: multi
    difficulty: easy
    tags: [gmm.vs-k-means]
    prompt: >-
      What can a Gaussian mixture with full covariance matrices do that standard k-means cannot?
    options:
      - right: Draw a curved boundary between two clusters
      - right: Give a probability density at any new point
      - right: Model tilted, elongated clusters
      - right: Say how uncertain the assignment of a point is
      - wrong: Reach its best fit from any start
        note: EM depends on its start, just as k-means does.
    explanation: >-
      A mixture is a probability model with a shape and weight for each cluster, where k-means has
      only a centre. The extra flexibility does not remove the need to choose the number of
      components, or the dependence on the start.

  - id: gmm-compute-bic
    kind: number
    difficulty: medium
    tags: [gmm.bic]
    variables:
      p: [5, 8, 11, 14, 17]
      n: [100, 150, 200, 250]
      ll: -600..-300 step 10
    let:
      b: p * ln(n) - 2*ll
    prompt: >-
      A Gaussian mixture with <<p>> free parameters reaches a log-likelihood of ln L = <<ll>> on
      <<n>> points. What is its Bayesian information criterion, in the form that uses −2 ln L and is
      minimised? Round to a whole number.
    answer: '<<b:0>>'
    tolerance: 1
    explanation: >-
      BIC = p·ln n − 2 ln L = <<p>> × <<ln(n):3>> + <<-2*ll>> ≈ <<b:0>>. Each parameter costs ln n,
      so an extra component must improve the fit by enough to pay for its parameters.

  - id: gmm-criteria-disagree
    difficulty: medium
    tags: [gmm.bic]
    prompt: >-
      On 1,000 points, adding a component to a Gaussian mixture costs 6 more parameters and raises
      the maximised log-likelihood (natural log) by 15. Which model do AIC and BIC prefer?
    options:
      - right: AIC the larger, BIC the smaller
      - wrong: Both prefer the smaller model
        note: AIC charges only 2 × 6 = 12, against a gain of 30.
      - wrong: Both prefer the larger model
        note: >-
          The gain of 30 is less than 6 × ln 1000 ≈ 41. The logarithm in BIC is natural, not base
          10.
      - wrong: AIC the smaller, BIC the larger
        note: This swaps the penalties. At this sample size BIC charges more per parameter.
    explanation: >-
      The fit term −2 ln L improves by 30, which beats the AIC penalty of 12 but not the BIC penalty
      of about 41. AIC charges 2 per parameter and BIC charges ln 1000 ≈ 6.9. BIC is the stricter of
      the two from 8 points up.

  - id: gmm-diagonal-contours
    difficulty: easy
    tags: [gmm.model, gmm.covariance-types]
    prompt: >-
      A component of a two-dimensional Gaussian mixture has a diagonal covariance matrix with two
      different variances. What shape are its density contours?
    options:
      - wrong: Circles centred on the mean
        note: Circles need the two variances to be equal.
      - wrong: Ellipses tilted along the diagonal
        note: A tilt needs a non-zero covariance between the features.
      - right: Ellipses aligned with the axes
      - wrong: Rectangles centred on the mean
        note: The exponent is quadratic, so its contours are smooth curves.
    explanation: >-
      A diagonal covariance lets each feature have its own spread but no correlation, which gives
      axis-aligned ellipses. Equal variances would give circles, and tilting needs non-zero
      off-diagonal entries.

  - id: gmm-m-step-variance
    kind: number
    difficulty: medium
    tags: [gmm.em, gmm.responsibilities]
    prompt: >-
      EM fits a one-dimensional Gaussian mixture to the points 0, 2 and 6. After an E-step,
      component 1 has the responsibilities $r_i$ = 1, 0.5 and 0.5 for them. The M-step maximises
      $\sum_i r_i \ln N(x_i \mid \mu, \sigma^2)$ jointly over $\mu$ and $\sigma^2$. What is the new
      $\sigma^2$? Give one decimal.
    answer: '6.0'
    tolerance: 0.05
    explanation: >-
      The weighted mean is (0 + 1 + 3)/2 = 2, and the variance is taken about this new mean. It is
      (1 × 4 + 0.5 × 0 + 0.5 × 16)/2 = 6. The divisor is the total responsibility, not the number of
      points.

  - id: gmm-identical-start
    kind: multi
    difficulty: hard
    tags: [gmm.em, gmm.monotonicity]
    prompt: >-
      EM fits $p(x) = \pi_1 N(x \mid \mu_1, \Sigma_1) + \pi_2 N(x \mid \mu_2, \Sigma_2)$ to data
      with two clear clusters of equal size. It starts from $\mu_1 = \mu_2$ and $\Sigma_1 =
      \Sigma_2$, with $\pi_1 = 0.7$ and $\pi_2 = 0.3$. In exact arithmetic, which statements are
      true?
    options:
      - right: The log-likelihood is constant from the first M-step onwards
      - wrong: The unequal weights pull the two means apart
        note: Each component weights all the points alike, so both compute the same mean.
      - right: After one iteration, both means equal the sample mean
      - wrong: The first E-step gives responsibilities of 0.5
        note: The densities cancel, which leaves the weights 0.7 and 0.3.
      - right: The weights stay at 0.7 and 0.3
    explanation: >-
      With equal densities, every point has the responsibilities 0.7 and 0.3. Both components then
      become the single Gaussian fitted to all the data, and EM stays at that stationary point.

  - id: gmm-bound-and-gap
    difficulty: hard
    tags: [gmm.monotonicity, gmm.em]
    prompt: >-
      For any distribution $q$ over the hidden assignments, $\ln p(X \mid \theta) = F(q, \theta) +
      \mathrm{KL}(q \,\|\, p(Z \mid X, \theta))$. At $\theta_0$ the log-likelihood is −120. An exact
      E-step sets $q$, and the M-step finds $\theta_1$ with $F(q, \theta_1) = -112$. The posterior
      under $\theta_1$ differs from $q$. What follows about $\ln p(X \mid \theta_1)$?
    options:
      - wrong: It is exactly −104
        note: The new KL term need not equal the gain in F.
      - right: It is strictly above −112
      - wrong: It is strictly between −120 and −112
        note: F is a lower bound on the log-likelihood, not an upper one.
      - wrong: It is exactly −112
        note: The bound is tight when q is the posterior, which it no longer is.
    explanation: >-
      The log-likelihood is F plus a KL divergence, which is positive once the posterior has moved.
      So it rises by more than the 8 that the M-step gained on the bound.

  - id: gmm-wide-component-wins-far-out
    difficulty: hard
    tags: [gmm.responsibilities, gmm.model]
    prompt: >-
      A mixture has the components $N(0, 1)$ and $N(3, 4)$, where the second number is the variance.
      Their weights are 1/3 and 2/3. Each $x$ is assigned to the component with the larger
      responsibility. Exactly which $x$ go to $N(0, 1)$?
    options:
      - wrong: −1 < x < 1.5
        note: At x = −2 the narrow component still wins, and at x = 1.2 it has already lost.
      - wrong: x < 1
        note: Far to the left the wide component wins again, as its tail falls more slowly.
      - right: −3 < x < 1
      - wrong: x < 1.5
        note: The midpoint is the boundary when the weights and the variances are equal.
    explanation: >-
      The weights cancel the normalising factors, so the narrow component wins where x² < (x −
      3)²/4. That is 2|x| < |x − 3|, or −3 < x < 1. Unequal variances give two boundaries.

  - id: gmm-mixture-covariance
    kind: number
    difficulty: hard
    tags: [gmm.model]
    prompt: >-
      A mixture in the plane has two components with weights 1/2, means $(2, 1)$ and $(-2, -1)$, and
      the identity as both covariance matrices. So the two features are independent within each
      component. What is their correlation under the mixture as a whole? Give two decimals.
    answer: '0.63'
    tolerance: 0.006
    explanation: >-
      The total covariance is the mean within-component covariance plus the covariance of the means.
      That gives variances of 1 + 4 and 1 + 1, and a covariance of 2. The correlation is 2/√10 ≈
      0.63.

  - id: gmm-shape-of-the-covariances
    difficulty: easy
    tags: [gmm.model]
    prompt: |-
      `X` has 200 rows and 4 columns. Which shape do the fitted covariances have?

      ```python
      m = GaussianMixture(
          3, covariance_type="diag")
      print(m.fit(X).covariances_.shape)
      ```
    options:
      - wrong: '`(4, 4)`'
        note: That is for `"tied"`, with one matrix shared by all components.
      - wrong: '`(3, 4, 4)`'
        note: That is for `"full"`, with a whole matrix for each component.
      - wrong: '`(3,)`'
        note: That is for `"spherical"`, with one variance for each component.
      - right: '`(3, 4)`'
    explanation: >-
      A diagonal covariance is stored as one variance for each feature, and each of the three
      components has its own. The features are then independent within a component.

  - id: gmm-spot-the-tied-covariance
    difficulty: easy
    tags: [gmm.model]
    prompt: >-
      Each panel shows one contour of each component of a Gaussian mixture, at the same Mahalanobis
      distance. Which mixture has a tied covariance?

      ![Four panels, P to S, each with the contours of two Gaussian
      components](figures/ellipses.png)
    options:
      - right: Mixture P
      - wrong: Mixture Q
        note: Circles of different sizes are spherical covariances with separate variances.
      - wrong: Mixture R
        note: The shapes match but the tilts differ, so the covariances have opposite signs.
      - wrong: Mixture S
        note: These are two different diagonal covariances.
    explanation: >-
      Tied components share one covariance matrix, so their ellipses have the same size, shape and
      tilt. They differ only in their means and weights, and the boundary between them is straight.

  - id: gmm-responsibility-from-curves
    kind: number
    difficulty: medium
    tags: [gmm.responsibilities]
    prompt: >-
      The curves are a mixture's two components, each already multiplied by its mixing weight. What
      is Q's responsibility for a point at x = 1? Give two decimals.

      ![Two bell curves, P and Q, of different heights](figures/mixture.png)
    answer: 0.25
    tolerance: 0.03
    explanation: >-
      A responsibility is a component's share of the total height: 0.06/(0.18 + 0.06) = 0.25. The
      point is midway between the means and the variances are equal, so the mixing weights alone
      decide it.
