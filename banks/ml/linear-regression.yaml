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
      parameter just multiplies a known feature.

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
