topic: linear-regression
name: Linear regression
area: Regression and linear models
aliases:
  - linear regression
  - regression
  - linreg
  - ols
  - least squares
  - normal equation
  - polynomial regression
  - mean function
questions:
  - id: linear-regression-read-the-slope
    difficulty: easy
    tags: [linear-regression.slope]
    prompt: >-
      A regression of delivery time in minutes on distance x in km gives the line ŷ = 12 + 3x. What
      does the 3 estimate?
    options:
      - wrong: The mean time of a trip of exactly 1 km
        note: >-
          The line gives 12 + 3 = 15 minutes for that trip. The slope is a difference between means.
      - wrong: The mean time when the distance is zero
        note: That is the intercept, 12.
      - wrong: The correlation of time with distance
        note: A correlation has no units and lies between −1 and 1. The slope is in minutes per km.
      - right: The rise in mean time for each extra km
    explanation: >-
      The slope is the change in the mean response for one more unit of the predictor, here 3
      minutes per km. It compares averages. Individual deliveries scatter around the line, so two
      trips 1 km apart need not differ by exactly 3 minutes.

  - id: linear-regression-fit-the-slope
    difficulty: medium
    tags: [linear-regression.normal-equation, linear-regression.slope]
    prompt: >-
      You regress y on x by ordinary least squares, with an intercept, using the (x, y) points (0,
      1), (1, 4), (2, 4) and (3, 7). What is the slope, to two decimals?
    options:
      - wrong: "2.00"
        note: This joins the first and last points. Least squares uses all four.
      - right: "1.80"
      - wrong: "2.36"
        note: This is Σxy/Σx² = 33/14, the slope of a line forced through the origin.
      - wrong: "0.50"
        note: This divides by the spread of y, which gives the slope for regressing x on y.
    explanation: >-
      The slope is the sum of products of deviations divided by the sum of squared x deviations: 9/5
      = 1.8. The means are 1.5 and 4, so x deviates by −1.5, −0.5, 0.5, 1.5 and y by −3, 0, 0, 3.
      The intercept is 4 − 1.8 × 1.5 = 1.3.

  - id: linear-regression-linear-in-what
    difficulty: medium
    tags: [linear-regression.polynomial]
    prompt: >-
      Each model has unknown parameters a, b and c, and x is positive. Which one cannot be fitted as
      a linear regression on fixed features computed from x?
    options:
      - wrong: ŷ = a + bx + cx²
        note: The curve is a parabola, but it is linear in a, b and c, with features x and x².
      - right: ŷ = a + bx + sin(cx)
      - wrong: ŷ = a + bx + c·sin(x)
        note: Here sin(x) can be computed beforehand, and c simply multiplies it.
      - wrong: ŷ = a + b/x + c·ln(x)
        note: Both 1/x and ln(x) are fixed features, each multiplied by one parameter.
    explanation: >-
      Linear regression must be linear in its parameters, and a parameter inside a sine is not. The
      feature sin(cx) cannot be computed until c is known. Curves in x are fine, provided that each
      parameter merely multiplies a known feature.

  - id: linear-regression-minimum-norm
    difficulty: hard
    tags: [linear-regression.multicollinearity]
    prompt: >-
      On centred data, least squares gives ŷ = 15x₁. You add the feature x₂ = 2x₁ and fit ŷ = w₁x₁ +
      w₂x₂. Which (w₁, w₂) is the least-squares solution with the smallest Euclidean norm, as the
      pseudoinverse returns?
    options:
      - right: "(3, 6)"
      - wrong: "(5, 5)"
        note: Equal weights fit just as well, but their squared norm of 50 is not the smallest.
      - wrong: "(0, 7.5)"
        note: This has the smallest sum of absolute weights. Its squared Euclidean norm is 56.25.
      - wrong: "(7.5, 3.75)"
        note: This makes both features contribute equally to ŷ, but its squared norm is about 70.3.
    explanation: >-
      Every pair with w₁ + 2w₂ = 15 fits equally well, and the one nearest the origin is (3, 6). The
      nearest point lies along the line's normal (1, 2), so w = (t, 2t) and 5t = 15, with squared
      norm 45. Collinear features make the weights non-unique but leave the fitted values unchanged.

  - id: linear-regression-why-a-baseline
    difficulty: easy
    tags: [linear-regression.role]
    prompt: Why is linear regression often fitted first, even when a more flexible model is planned?
    options:
      - right: It gives a cheap, readable benchmark
      - wrong: It reveals which inputs cause the response
        note: Coefficients describe association. Causal claims need a suitable study design.
      - wrong: It needs no assumption about the trend's shape
        note: It assumes that the mean is linear in the chosen features.
      - wrong: It gives a lower bound on the achievable error
        note: A more flexible model may well have a lower error.
    explanation: >-
      A linear fit is fast and easy to interpret, and shows how much a complex model really adds. If
      the complex model barely beats it on held-out data, the simple one is usually the better
      choice.

  - id: linear-regression-inside-other-models
    kind: card
    difficulty: medium
    tags: [linear-regression.role]
    prompt: >-
      How does the linear regression formula w·x + b reappear in logistic regression and in neural
      networks?
    answer: >-
      Logistic regression passes it through a sigmoid to get a probability. Each unit of a dense
      neural layer computes it and then applies an activation function.
    explanation: Many models are a weighted sum of inputs with a non-linear step added.

  - id: linear-regression-what-a-fit-can-answer
    kind: multi
    difficulty: easy
    tags: [linear-regression.goals]
    prompt: >-
      You regress rent on floor area, using a random sample of a city's flats. Which questions is
      this regression suited to answering?
    options:
      - wrong: How much would enlarging a given flat raise its rent?
        note: That is causal. Larger flats may also differ in location and quality.
      - right: How widely do rents scatter around the trend?
      - right: What rent should we predict for a typical-sized flat?
      - right: How does average rent vary with floor area?
    explanation: >-
      Regression describes how a response varies with predictors, predicts it, and measures the
      remaining scatter. Observational data alone does not show what would happen if you intervened
      on a predictor.

  - id: linear-regression-which-is-a-regression
    difficulty: easy
    tags: [linear-regression.goals, linear-regression.predictor-response]
    prompt: Which of these tasks calls for a regression analysis?
    options:
      - wrong: Sorting cars into similar groups with no set labels
        note: That is clustering, which has no response variable.
      - right: Describing how fuel use depends on a car's weight
      - wrong: Checking whether cars' weights are bell-shaped
        note: That concerns the distribution of one variable by itself.
      - wrong: Finding the median fuel use of all the cars in a fleet
        note: That summarises one variable, with no predictor.
    explanation: >-
      Regression studies how a response depends on one or more predictors. Here fuel use is the
      response and weight the predictor. The other tasks do not single out one variable to be
      explained by another.

  - id: linear-regression-roles-and-axes
    difficulty: easy
    tags: [linear-regression.predictor-response]
    prompt: >-
      A grower wants to forecast crop yield from rainfall. By convention, what is rainfall's role,
      and on which axis of the scatterplot does it go?
    options:
      - wrong: Response, on the horizontal axis
        note: The response is what is forecast, which is yield.
      - right: Predictor, on the horizontal axis
      - wrong: Predictor, on the vertical axis
        note: The vertical axis is for the quantity being forecast.
      - wrong: Response, on the vertical axis
        note: That describes yield, the quantity being forecast.
    explanation: >-
      Rainfall is the input to the forecast, so it is the predictor and goes on the horizontal axis.
      Yield is the response and goes on the vertical axis. This is called plotting yield against
      rainfall.

  - id: linear-regression-swap-the-roles
    difficulty: medium
    tags: [linear-regression.predictor-response, linear-regression.slope]
    variables:
      b: [1.5, 2, 2.5, 4, 5]
      r: [0.3, 0.6, 0.7, 0.8, 0.9]
    where:
      - abs(r * b - 1) > 0.05
    prompt: >-
      The least-squares slope of y on x is <<b>>, and the correlation is <<r>>. What is the
      least-squares slope of x on y for the same data, to three decimals? Both fits have an
      intercept.
    options:
      - right: <<r^2 / b:3>>
      - wrong: <<r / b:3>>
        note: This is the ratio of standard deviations, x over y. It still needs multiplying by r.
      - wrong: <<r^2 * b:3>>
        note: The product of the two slopes is r², so divide by the known slope.
      - wrong: <<1 / b:3>>
        note: This merely rearranges the first line, which is right when the correlation is ±1.
    explanation: >-
      The two slopes multiply to r², so the second is <<r^2>>/<<b>> = <<r^2 / b:3>>. They are Cov(x,
      y)/Var(x) and Cov(x, y)/Var(y). Swapping roles gives a different line, as errors are now
      measured along the other axis.

  - id: linear-regression-read-the-bar
    difficulty: easy
    tags: [linear-regression.expectation-notation]
    prompt: >-
      Y is a person's salary and X is their years of experience. What does E(Y | X = 5) denote?
    options:
      - wrong: The mean salary of everyone, divided by 5 years
        note: The bar means “given”, not division.
      - right: The mean salary of people with 5 years of experience
      - wrong: The most common salary at 5 years of experience
        note: That is the conditional mode. E stands for expectation, a mean.
      - wrong: The mean salary of people with at most 5 years of experience
        note: That would be E(Y | X ≤ 5).
    explanation: >-
      E(Y | X = 5) is the expected value of Y given that X equals 5. The condition after the bar
      picks out a subpopulation, and E averages Y over it.

  - id: linear-regression-average-the-conditional-means
    kind: number
    difficulty: medium
    tags: [linear-regression.expectation-notation, linear-regression.mean-function]
    variables:
      a: 1..9
      b: 2..5
      mu: 2..5
      s2: [2, 3, 5, 6]
    prompt: >-
      The mean function is E(Y | X = x) = <<a>> + <<b>>x². The predictor X has mean <<mu>> and
      variance <<s2>>. What is E(Y)? Give a whole number.
    answer: <<a + b * (s2 + mu^2)>>
    explanation: >-
      Averaging the mean function over X gives <<a>> + <<b>>·E(X²) = <<a>> + <<b>> × <<s2 + mu^2>> =
      <<a + b * (s2 + mu^2)>>. Here E(X²) = Var(X) + (E X)² = <<s2>> + <<mu^2>>. Plugging in the
      mean of X gives <<a + b * mu^2>>, too low because the mean function curves upwards.

  - id: linear-regression-best-under-squared-loss
    difficulty: medium
    tags: [linear-regression.mean-function]
    prompt: >-
      At X = x, the response Y is 0 with probability 0.4, 2 with probability 0.3 and 8 with
      probability 0.3. Which prediction at x has the smallest expected squared error?
    options:
      - wrong: '4'
        note: That is the middle of the range, which minimises the worst possible error.
      - wrong: '8'
        note: The largest value is not the best guess. Squared error is least at the mean.
      - right: '3'
      - wrong: '3.33'
        note: This averages the three values without weighting them by their probabilities.
    explanation: >-
      Squared error is minimised by the conditional mean: 0.4 × 0 + 0.3 × 2 + 0.3 × 8 = 3. This is
      why least squares aims at the mean function. The best prediction need not be a value that Y
      can take.

  - id: linear-regression-define-mean-function
    kind: card
    difficulty: easy
    tags: [linear-regression.mean-function]
    prompt: >-
      What is the mean function of a regression, and what form does simple linear regression assume
      for it?
    answer: >-
      It is the average response at each value of the predictor, E(Y | X = x), seen as a function of
      x. Simple linear regression assumes that it is a straight line, β₀ + β₁x.
    explanation: The line describes averages, and individual responses scatter around it.

  - id: linear-regression-negative-intercept
    difficulty: medium
    tags: [linear-regression.intercept]
    prompt: >-
      For adults between 150 and 195 cm tall, least squares gives weight = −80 + 0.9 × height, in kg
      and cm. What should you make of the −80?
    options:
      - wrong: It is the average amount by which the line misses
        note: With an intercept, least-squares residuals average zero.
      - wrong: It can be set to 0 without harming the fit
        note: Every prediction would rise by 80 kg.
      - right: It sets the line's level but describes no real adult
      - wrong: It shows that the line fits these adults badly
        note: The line predicts 55 to 95.5 kg over the observed heights, which is sensible.
    explanation: >-
      The intercept is the line's value at height 0, far outside the data, so it has no physical
      meaning here. It is still needed to put the line at the right level between 150 and 195 cm.

  - id: linear-regression-intercept-from-summaries
    kind: number
    difficulty: medium
    tags: [linear-regression.intercept, linear-regression.normal-equation]
    variables:
      mx: 3..12
      vx: [4, 6, 8, 10]
      my: 20..60 step 5
      b: [-1.5, -0.5, 0.5, 1.5, 2, 2.5]
    let:
      cov: b * vx
    prompt: >-
      In a sample, x has mean <<mx>> and variance <<vx>>, y has mean <<my>>, and their covariance is
      <<cov>>. What is the intercept of the least-squares line of y on x, to one decimal?
    answer: <<my - b * mx:1>>
    tolerance: 0.05
    explanation: >-
      The line passes through the point of means, so the intercept is <<my>> − <<b:()>> × <<mx>> =
      <<my - b * mx:1>>. The slope used here is the covariance over the variance of x:
      <<cov>>/<<vx>> = <<b>>.

  - id: linear-regression-shift-and-stretch
    difficulty: medium
    tags: [linear-regression.intercept, linear-regression.slope]
    prompt: >-
      Least squares gives ŷ = 10 + 6x. You define z = 2x + 4 and regress the same y on z. What is
      the new fitted line?
    options:
      - wrong: ŷ = 34 + 12z
        note: This substitutes 2z + 4 for x, which is the conversion in the wrong direction.
      - wrong: ŷ = −14 + 3z
        note: This subtracts 6 × 4. The shift must be multiplied by the new slope, 3.
      - wrong: ŷ = 10 + 3z
        note: The slope is right, but z = 0 is not the same place as x = 0, so the intercept moves.
      - right: ŷ = −2 + 3z
    explanation: >-
      Substituting x = (z − 4)/2 gives ŷ = 10 + 3(z − 4) = −2 + 3z. Shifting or rescaling a
      predictor leaves the fitted values unchanged. The new intercept is the prediction at z = 0,
      which is x = −2.

  - id: linear-regression-flat-mean-function
    difficulty: medium
    tags: [linear-regression.zero-slope]
    prompt: The model E(Y | X = x) = β₀ + β₁x is correct, and β₁ = 0. What follows?
    options:
      - wrong: Y is statistically independent of X
        note: The spread or shape of Y may still change with x.
      - right: Y has the same mean at every x
      - wrong: Y is statistically uncorrelated with X, and has a mean of zero
        note: They are uncorrelated, but the mean of Y is β₀, which need not be zero.
      - wrong: Y has a mean of zero at every x
        note: The mean is β₀, which need not be zero.
    explanation: >-
      With a zero slope the mean function is the constant β₀, so X does not help to predict the mean
      of Y. It says nothing about the variance of Y or about individual values.

  - id: linear-regression-flat-fit-to-a-parabola
    kind: multi
    difficulty: medium
    tags: [linear-regression.zero-slope]
    prompt: >-
      The data is x = −2, −1, 0, 1, 2 with y = x² exactly. You fit a straight line with an intercept
      by least squares. Which statements are true?
    options:
      - wrong: No function of x predicts y better than the line
        note: The function x² predicts y perfectly.
      - right: The fitted slope is 0
      - wrong: The fitted intercept is 0
        note: A flat least-squares line sits at the mean of y, which is 2.
      - right: The fit has R² = 0
    explanation: >-
      By symmetry the covariance of x and y is 0, so the fit is the flat line ŷ = 2 and R² = 0. Yet
      x determines y completely. A zero slope shows that there is no linear trend, not that there is
      no relationship.

  - id: linear-regression-two-samples-two-slopes
    difficulty: medium
    tags: [linear-regression.estimation]
    prompt: >-
      Two teams draw separate random samples from one population with mean function β₀ + β₁x. Their
      fitted slopes are 2.1 and 2.4. In the classical (frequentist) view, what does this illustrate?
    options:
      - wrong: Each team found a biased estimate of β₁
        note: Unbiased estimates differ from sample to sample too.
      - right: β₁ is fixed, and its estimate varies by sample
      - wrong: β₁ must lie somewhere between 2.1 and 2.4
        note: Both estimates may be too high, or both too low.
      - wrong: β₁ varies by sample, and each team found its value
        note: The parameter belongs to the population, which is the same for both teams.
    explanation: >-
      The true slope is one unknown number, and each sample gives a different estimate of it. The
      standard error measures how much the estimate typically varies from sample to sample.

  - id: linear-regression-precision-of-the-slope
    difficulty: hard
    tags: [linear-regression.estimation]
    prompt: >-
      In simple linear regression with independent errors of constant variance, you repeat an
      experiment with every x value twice as far from the mean, and with four runs at each x instead
      of one. The true line and noise level stay the same. The slope estimate's standard deviation
      is divided by what?
    options:
      - wrong: '8'
        note: Four times the data halves the standard deviation, rather than quartering it.
      - wrong: '16'
        note: That is the factor for the variance. The standard deviation takes its square root.
      - wrong: '2'
        note: That counts one of the two changes. Both more runs and a wider spread help.
      - right: '4'
    explanation: >-
      The slope's variance is σ²/Σ(x − x̄)², and the sum grows 16-fold, so the standard deviation is
      divided by 4. Doubling the deviations multiplies the sum by 4, and so does having four times
      as many runs.

  - id: linear-regression-error-or-residual
    kind: card
    difficulty: medium
    tags: [linear-regression.estimation, linear-regression.residual]
    prompt: In regression, how does an error differ from a residual?
    answer: >-
      An error is the response minus the true mean function, so it cannot be observed. A residual is
      the response minus the fitted value, so it can be computed and serves as an estimate of the
      error.
    explanation: Errors involve the unknown parameters, and residuals involve their estimates.

  - id: linear-regression-one-residual
    kind: number
    difficulty: easy
    tags: [linear-regression.residual]
    variables:
      a: 3..12
      b: [1.5, 2.5, 3.5]
      x: 2..9
      y: 8..40
    let:
      fit: a + b * x
    where:
      - abs(y - fit) >= 1
      - abs(y - fit) <= 8
    prompt: >-
      A fitted line is ŷ = <<a>> + <<b>>x. One observation has x = <<x>> and y = <<y>>. What is its
      residual, with the usual sign convention, to one decimal?
    answer: <<y - fit:1>>
    tolerance: 0.05
    explanation: >-
      The residual is observed minus fitted: <<y>> − <<fit>> = <<y - fit:1>>. The fitted value is
      <<a>> + <<b>> × <<x>> = <<fit>>. Points above the line have positive residuals, and points
      below it negative ones.

  - id: linear-regression-residual-identities
    kind: multi
    difficulty: hard
    tags: [linear-regression.residual, linear-regression.normal-equation]
    prompt: >-
      A line with an intercept is fitted by ordinary least squares, and the fit is not perfect.
      Which statements about its training residuals hold for every such data set?
    options:
      - right: They have zero covariance with x
      - right: They sum to zero
      - wrong: As many are positive as are negative
        note: The sizes balance, not the counts. One large residual can offset many small ones.
      - right: They have zero covariance with the fitted values
      - wrong: They have zero covariance with the observed y
        note: Since y is fitted value plus residual, this covariance equals the residuals' variance.
    explanation: >-
      The normal equations make the residuals orthogonal to every column of the design matrix. The
      column of ones gives a zero sum, and the x column a zero covariance. Fitted values are a
      combination of those columns, so they are orthogonal to the residuals too.

  - id: linear-regression-name-the-equations
    kind: text
    difficulty: easy
    tags: [linear-regression.normal-equation]
    prompt: >-
      Setting the gradient of ‖y − Xβ‖² to zero gives XᵀXβ = Xᵀy. What is this system of equations
      called?
    answer:
      - normal equations
      - normal equation
      - normal
      - least squares normal equations
      - OLS normal equations
      - system of normal equations
      - normal system
    explanation: >-
      These are the normal equations, so named because the residual vector is normal (perpendicular)
      to the columns of X. When those columns are independent, the solution is β = (XᵀX)⁻¹Xᵀy.

  - id: linear-regression-solve-two-by-two
    difficulty: medium
    tags: [linear-regression.normal-equation]
    variables:
      a: 4..6
      d: 7..10
      c: 2..3
      w1: [0.5, 1.5, 2, 3]
      w2: [-0.5, 0.5, 1, 2]
    let:
      p: a * w1 + c * w2
      s: c * w1 + d * w2
      det: a * d - c^2
    prompt: >-
      For a least-squares fit of ŷ = w₁x₁ + w₂x₂ with no intercept, the data gives Σx₁² = <<a>>,
      Σx₂² = <<d>>, Σx₁x₂ = <<c>>, Σx₁y = <<p>> and Σx₂y = <<s>>. What is (w₁, w₂), to two decimals?
    options:
      - wrong: (<<(d * p + c * s) / det:2>>, <<(a * s + c * p) / det:2>>)
        note: This inverts XᵀX without negating its off-diagonal entries.
      - wrong: (<<(a * p - c * s) / det:2>>, <<(d * s - c * p) / det:2>>)
        note: This inverts XᵀX without swapping its diagonal entries.
      - right: (<<w1:2>>, <<w2:2>>)
      - wrong: (<<p / a:2>>, <<s / d:2>>)
        note: These are two separate one-feature fits, which ignore the overlap Σx₁x₂.
    explanation: >-
      Solve <<a>>w₁ + <<c>>w₂ = <<p>> and <<c>>w₁ + <<d>>w₂ = <<s>>, which gives (<<w1>>, <<w2>>).
      This is the system XᵀXw = Xᵀy written out. Its determinant is <<det>>, not zero, so the
      solution is unique.

  - id: linear-regression-singular-designs
    kind: multi
    difficulty: medium
    tags: [linear-regression.multicollinearity]
    prompt: >-
      A linear regression includes an intercept. Which of these designs must make XᵀX singular?
    options:
      - wrong: Two features whose correlation is 0.95
        note: That inflates the coefficients' variance, but the dependence is not exact.
      - wrong: Both x and x², where x takes ten distinct values
        note: The columns may be strongly correlated, but neither is a linear function of the other.
      - right: The same temperature as a feature in both °C and °F
      - right: More features than training rows
      - right: One indicator column for each of the seven weekdays
    explanation: >-
      XᵀX is singular exactly when some column of X is a linear combination of the others. Here °F =
      32 + 1.8 × °C, the seven indicators sum to the intercept column, and the rank cannot exceed
      the number of rows. Least squares then has infinitely many solutions.

  - id: linear-regression-name-the-dependence
    kind: text
    difficulty: easy
    tags: [linear-regression.multicollinearity]
    prompt: >-
      Several predictors in a regression are nearly linear combinations of one another, so their
      coefficients swing wildly between samples. What is this condition called?
    answer:
      - multicollinearity
      - multi-collinearity
      - collinearity
      - colinearity
      - multicolinearity
      - near multicollinearity
      - near collinearity
      - high multicollinearity
      - imperfect multicollinearity
      - multicollinear
      - collinear
    explanation: >-
      Multicollinearity makes it hard to tell the predictors' effects apart. Many quite different
      coefficient vectors fit almost equally well, so standard errors are large even though
      predictions may be good.

  - id: linear-regression-count-polynomial-terms
    difficulty: medium
    tags: [linear-regression.polynomial]
    variables:
      d: 3..6
      k: 2..4
    where:
      - comb(d + k - 1, k) != d * k + 1
    prompt: >-
      Polynomial regression on <<d>> input features uses every monomial of total degree up to <<k>>,
      including interactions and the constant term. How many coefficients does it have?
    options:
      - right: <<comb(d + k, k)>>
      - wrong: <<d + 1>>
        note: This counts the constant and the linear terms alone.
      - wrong: <<comb(d + k - 1, k)>>
        note: This counts the terms of degree exactly <<k>>, leaving out the lower degrees.
      - wrong: <<d * k + 1>>
        note: This counts powers of single features and the constant, but no interactions.
    explanation: >-
      The count is the binomial coefficient C(<<d>> + <<k>>, <<k>>) = <<comb(d + k, k)>>. Each
      monomial is a choice of <<k>> factors, with repeats allowed, from the <<d>> features and the
      constant 1.

  - id: linear-regression-degree-nine-on-ten-points
    difficulty: medium
    tags: [linear-regression.polynomial-overfit]
    prompt: >-
      Ten noisy points with distinct x values come from a gentle curve. You fit a polynomial of
      degree 9 by least squares, in exact arithmetic. What should you expect, compared with a
      quadratic fit?
    options:
      - wrong: Zero training error and a lower test error
        note: Passing through every point means reproducing the noise as well as the curve.
      - right: Zero training error and a higher test error
      - wrong: The same fit, as unneeded terms get weight 0
        note: Least squares uses any term that lowers the training error, even by fitting noise.
      - wrong: A higher training error and a lower test error
        note: Extra terms cannot raise the training error. Here they bring it to zero.
    explanation: >-
      Ten coefficients can pass exactly through ten points, so the model fits the noise. It tends to
      swing widely between the points, especially near the ends, and predicts new data badly.

  - id: linear-regression-pick-the-degree
    difficulty: medium
    tags: [linear-regression.polynomial-overfit]
    prompt: |-
      Polynomial fits of four degrees give these mean squared errors. Which degree is the clearest case of overfitting?

      | Degree | Train | Validation |
      |---|---|---|
      | 1 | 9.0 | 9.6 |
      | 2 | 4.1 | 4.5 |
      | 4 | 2.0 | 2.5 |
      | 12 | 0.3 | 7.8 |
    options:
      - wrong: Degree 1
        note: 'Its validation error is the highest, but so is its training error: it underfits.'
      - wrong: Degree 2
        note: Its two errors are close, and more flexibility still improves both.
      - right: Degree 12
      - wrong: Degree 4
        note: It has the best validation error. A small gap above training error is normal.
    explanation: >-
      At degree 12 the training error keeps falling while the validation error rises, the mark of
      overfitting. The extra terms fit noise in the training sample. Of these fits, degree 4 is the
      one to use.

  - id: linear-regression-suppressor
    difficulty: hard
    tags: [linear-regression.estimation]
    prompt: >-
      Standardised variables $y$, $x_1$ and $x_2$ have sample correlations $r(y, x_1) = 0.6$, $r(y,
      x_2) = 0$ and $r(x_1, x_2) = 0.6$. Regressing $y$ on $x_1$ alone gives $R^2 = 0.36$, and
      regressing it on $x_2$ alone gives $R^2 = 0$. You now fit $\hat{y} = \beta_1 x_1 + \beta_2
      x_2$ by ordinary least squares on the same rows, with no penalty. What is the training $R^2$
      of this model with both features, to two decimals?
    options:
      - wrong: '0.49'
        note: 'That leaves the added part unnormalised: its variance is 0.64, not 1.'
      - wrong: '0.23'
        note: Adding a feature cannot lower the training R².
      - right: '0.56'
      - wrong: '0.36'
        note: >-
          The second feature helps by cancelling the part of the first that is unrelated to y.
    explanation: >-
      The part of x₂ unrelated to x₁ has variance 0.64, and its covariance with y is 0 − 0.6 × 0.6.
      It adds 0.36²/0.64 = 0.2025 to R². The total is 0.5625.

  - id: linear-regression-one-sided-partialling
    difficulty: hard
    tags: [linear-regression.slope]
    prompt: >-
      Centred vectors $y$, $x$ and $z$ are linearly independent. Least squares of $y$ on both $x$
      and $z$ gives $x$ the coefficient $\beta = 8$. The sample correlation of $x$ and $z$ is $0.5$.
      Let $\tilde{x}$ and $\tilde{y}$ be the residuals of $x$ and of $y$ after each is regressed on
      $z$ alone. Analyst A regresses $y$ on $\tilde{x}$, and analyst B regresses $\tilde{y}$ on $x$,
      each with a single predictor. What slopes do A and B obtain, in that order?
    options:
      - right: '8 and 6'
      - wrong: '6 and 8'
        note: It is the predictor that must be adjusted; adjusting the response is optional.
      - wrong: '6 and 6'
        note: A's predictor is orthogonal to z, so the part of y along z does no harm.
      - wrong: '8 and 8'
        note: B's predictor still holds a part along z, which dilutes the slope.
    explanation: >-
      Both slopes have the same numerator, the inner product of the two residual vectors. A divides
      by the squared length of the residual of x, which gives β. B divides by ‖x‖², so gets β(1 −
      0.5²) = 6.

  - id: linear-regression-two-noisy-copies
    difficulty: hard
    tags: [linear-regression.multicollinearity]
    prompt: >-
      A response is $Y = 6T + \varepsilon$, where $T$ has variance 1 and is never observed. Two
      sensors report $X_1 = T + U_1$ and $X_2 = T + U_2$, with $\operatorname{Var}(U_1) = 1$ and
      $\operatorname{Var}(U_2) = 0.5$. The variables $T$, $U_1$, $U_2$ and $\varepsilon$ are
      independent, with mean 0. You fit $\hat{Y} = \beta_1 X_1 + \beta_2 X_2$ by least squares, with
      unlimited data and no penalty. What is $(\beta_1, \beta_2)$?
    options:
      - right: (1.5, 3)
      - wrong: (2, 4)
        note: Those sum to 6, but noise in the predictors shrinks the total.
      - wrong: (3, 4)
        note: Those are the slopes when each sensor is used alone.
      - wrong: (0, 4)
        note: The noisier sensor still adds independent information.
    explanation: >-
      The covariance matrix of the sensors has rows (2, 1) and (1, 1.5), and each has covariance 6
      with Y. So 2β₁ + β₂ = 6 and β₁ + 1.5β₂ = 6. The solution weights the sensors by their
      precisions and sums to 4.5.

  - id: linear-regression-estimable-functions
    kind: multi
    difficulty: hard
    tags: [linear-regression.normal-equation]
    prompt: >-
      The model is $y = \beta_1 x_1 + \beta_2 x_2 + \beta_3 x_3 + \varepsilon$, with no intercept.
      In the training data $x_3 = x_1 + 2x_2$ on every row, while the columns $x_1$ and $x_2$ are
      linearly independent. The normal equations $X^\top X \hat{\beta} = X^\top y$ therefore have
      infinitely many solutions, and different programs return different ones. Which of these
      quantities are the same for every solution $\hat{\beta}$?
    options:
      - wrong: 'β₂ + β₃'
        note: It changes by 2 − 1 for each unit along the null direction.
      - wrong: The prediction at x = (1, 1, 1)
        note: This input breaks the relation that holds in training.
      - right: '2β₁ − β₂'
      - right: The prediction at x = (1, 1, 3)
      - wrong: 'β₁ + 2β₂ − β₃'
        note: That is the very direction in which the solutions differ.
    explanation: >-
      Solutions differ by multiples of the null vector (1, 2, −1). A linear quantity cᵀβ is fixed
      exactly when c is orthogonal to that vector. This holds for (2, −1, 0) and for (1, 1, 3).

  - id: linear-regression-line-through-a-parabola
    difficulty: hard
    tags: [linear-regression.mean-function]
    prompt: >-
      The mean function is E(Y | X = x) = x², and X is exponential with mean 1, so that E(Xᵏ) = k!.
      A straight line with an intercept is fitted by least squares to unlimited data. What does it
      predict at x = 0?
    options:
      - wrong: '−1'
        note: That is the tangent at the mean of X, but the long right tail steepens the fit.
      - wrong: '2'
        note: That is the mean of Y, which the line predicts at x = 1.
      - wrong: '0'
        note: The fitted line need not touch the mean function there.
      - right: '−2'
    explanation: >-
      The slope is Cov(X, X²)/Var(X) = (6 − 1 × 2)/1 = 4. The line passes through the means, (1, 2).
      So its intercept is 2 − 4 = −2, though the mean function is never negative.

  - id: linear-regression-broadcast-residuals
    kind: number
    difficulty: medium
    tags: [linear-regression.residual]
    prompt: |-
      The predictions equal the targets. What number does NumPy print?

      ```python
      y = np.array([1, 2, 3])
      pred = np.array([[1], [2], [3]])
      print(((y - pred) ** 2).sum())
      ```
    answer: 12
    explanation: >-
      Shapes (3,) and (3, 1) broadcast to 3 × 3, so every target is compared with every prediction.
      Four differences are ±1 and two are ±2, giving 4 + 8 = 12. Using `pred.ravel()` gives the
      intended 0.

  - id: linear-regression-reversed-predictions
    difficulty: medium
    tags: [linear-regression.residual, linear-regression.estimation]
    prompt: |-
      What R² does scikit-learn report?

      ```python
      y = [1, 2, 3]
      pred = [3, 2, 1]
      print(r2_score(y, pred))
      ```
    options:
      - wrong: '`1.0`'
        note: >-
          That is the squared correlation, which equals R² for a least-squares fit but not in
          general.
      - wrong: '`0.0`'
        note: That is the score for always predicting the mean. R² is not clipped there.
      - right: '`-3.0`'
      - wrong: '`-1.0`'
        note: That is the correlation between the two lists.
    explanation: >-
      R² is 1 minus the squared error over the total variation: 1 − 8/2 = −3. It is negative
      whenever the predictions are worse than the mean of the targets.
