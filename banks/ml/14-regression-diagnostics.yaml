topic: regression-diagnostics
name: Regression diagnostics
area: Regression and linear models
aliases:
  - regression diagnostics
  - diagnostics
  - scatterplots
  - residual plots
  - outliers
  - leverage
  - homoscedasticity
  - heteroscedasticity
  - variance function
  - regression to the mean
questions:
  - id: regression-diagnostics-first-look
    difficulty: easy
    tags: [regression-diagnostics.scatterplot]
    prompt: >-
      You have the engine size and fuel use of 200 cars. Which display best shows whether a straight
      line would describe their relationship?
    options:
      - wrong: A box plot of each variable
        note: Separate box plots lose the pairing of the values.
      - right: A scatterplot of the two
      - wrong: A histogram of each variable
        note: Separate histograms lose which values belong to the same car.
      - wrong: A heat map of their correlation
        note: A correlation is one number, and can be high for a clearly curved trend.
    explanation: >-
      A scatterplot draws one point per car, so the form of the relationship is visible. It also
      reveals unusual points and changing spread before any model is fitted.

  - id: regression-diagnostics-anscombe
    kind: card
    difficulty: easy
    tags: [regression-diagnostics.scatterplot]
    prompt: >-
      Anscombe's four data sets have almost the same means, variances, correlation and fitted line.
      What do their scatterplots show, and what is the lesson?
    answer: >-
      One is a noisy line, one a smooth curve, one a tight line with an outlier, and one owes its
      slope to a single far-out x. Summary statistics cannot show whether a line is suitable, so
      plot the data.
    explanation: Very different patterns can share the same regression output.

  - id: regression-diagnostics-tight-and-shallow
    difficulty: medium
    tags: [regression-diagnostics.reading-scatterplots]
    prompt: >-
      A scatterplot's points lie in a very narrow band along a line of slope −0.1. The scatter
      around the line is tiny compared with its total fall across the plot. Which correlation is
      most plausible?
    options:
      - wrong: −0.01
        note: This squares the size of the slope, which says nothing about how tight the band is.
      - wrong: −0.10
        note: That is the slope. Correlation measures tightness around the line, not steepness.
      - wrong: '+0.97'
        note: The band is tight, but a falling trend has a negative correlation.
      - right: −0.97
    explanation: >-
      A tight, falling band has a correlation near −1, however shallow its slope. The sign gives the
      direction and the size gives the tightness. A change of units alters the slope but not the
      correlation.

  - id: regression-diagnostics-restricted-range
    difficulty: medium
    tags: [regression-diagnostics.reading-scatterplots]
    prompt: >-
      Across all applicants, test score and later performance form an elliptical cloud (bivariate
      normal) with correlation 0.7. You keep only the top fifth by test score and regress
      performance on score again. In a large sample, what happens?
    options:
      - wrong: The slope stays about the same and the correlation rises
        note: The group is more alike in x, but no closer to the line.
      - right: The slope stays about the same and the correlation falls
      - wrong: The slope and the correlation both stay about the same
        note: Correlation depends on how widely x ranges, compared with the scatter.
      - wrong: The slope and the correlation both fall substantially
        note: Selecting on x leaves the mean of y at each x unchanged, and so the slope too.
    explanation: >-
      Narrowing the range of x keeps the line and the scatter around it, but weakens the
      correlation. The trend now accounts for less of the variation in y, so the cloud looks
      rounder. Here r falls to about 0.4.

  - id: regression-diagnostics-correlation-one
    difficulty: easy
    tags: [regression-diagnostics.perfect-correlation]
    prompt: >-
      Two variables have a Pearson correlation of exactly +1. What does this tell you about the
      points on their scatterplot?
    options:
      - wrong: They lie on a straight line sloping at 45°
        note: Any positive slope gives r = +1. The slope depends on the units.
      - wrong: They rise steadily, but may follow a curve
        note: That is a rank correlation of +1. Curvature pulls Pearson's r below 1.
      - right: They lie on a rising straight line
      - wrong: They lie on a line through the origin
        note: Adding a constant to y moves the line and leaves r unchanged.
    explanation: >-
      A correlation of +1 means that y = a + bx exactly, for some b > 0. The slope b is the ratio of
      the two standard deviations, so the line can have any steepness.

  - id: regression-diagnostics-which-give-one
    kind: multi
    difficulty: medium
    tags: [regression-diagnostics.perfect-correlation]
    prompt: >-
      Let x take the values 1, 2, …, 10. For which definitions of y is the Pearson correlation of x
      and y exactly +1?
    options:
      - wrong: y = x²
        note: This rises throughout but is curved, so r is about 0.97.
      - wrong: y = ln x
        note: This rises throughout but is curved, so r is about 0.95.
      - wrong: y = 11 − x
        note: This is an exact line, but it falls, so r = −1.
      - right: y = 0.01x − 50
      - wrong: y = 7
        note: With no variation in y, the correlation is undefined.
    explanation: >-
      Pearson's r is +1 exactly when the points lie exactly on a straight line with a positive slope. A
      tiny slope and a negative intercept make no difference, but any curvature does.

  - id: regression-diagnostics-name-the-nudge
    kind: text
    difficulty: easy
    tags: [regression-diagnostics.jitter]
    prompt: >-
      Many points in a scatterplot of whole-number data coincide, so you add a little random noise
      to each position before drawing it. What is this technique called?
    answer:
      - jittering
      - jitter
      - jitter plot
      - adding jitter
      - random jitter
      - random jittering
      - jittered scatterplot
      - dithering
      - add jitter
      - data jittering
      - jitter plotting
    explanation: >-
      Jittering separates points that would otherwise be drawn on top of each other. Dense spots
      then look dense. The noise is for the display alone, and models are fitted to the original
      values.

  - id: regression-diagnostics-how-to-jitter
    difficulty: medium
    tags: [regression-diagnostics.jitter]
    prompt: >-
      You plot 3,000 pairs of ratings, each a whole number from 1 to 5, and see only a grid of 25
      dots. You decide to add uniform random offsets. Which plan shows where the data is dense
      without distorting the analysis?
    options:
      - wrong: Offsets up to ±2.0; fit on the offset values
        note: Such offsets mix neighbouring ratings, and fitting to them adds noise to the analysis.
      - right: Offsets up to ±0.3; fit on the original values
      - wrong: Offsets up to ±0.3; fit on the offset values
        note: Noise added to the predictor biases the slope towards zero.
      - wrong: One offset shared by all; fit on the original values
        note: The whole grid would move, and the points would still coincide.
    explanation: >-
      Give each point its own small offset, and use the offsets only for drawing. Staying under half
      the grid spacing keeps each point nearest to its true rating.

  - id: regression-diagnostics-when-to-match-axes
    difficulty: medium
    tags: [regression-diagnostics.equal-axes]
    prompt: For which scatterplot is it most useful to give both axes the same range and scale?
    options:
      - wrong: Blood pressure in mmHg against age in years
        note: The units differ, so equal lengths on the two axes mean nothing.
      - wrong: House price in euros against floor area in m²
        note: The units differ, and a common range would flatten one variable.
      - right: Blood pressure after treatment against before
      - wrong: Residuals in kg against fitted weights in kg
        note: The units match, but residuals centre on 0 and need a much smaller range of their own.
    explanation: >-
      Matching axes suit two measurements of the same quantity that are to be compared directly.
      Equal values then lie along the 45° diagonal, and a shift or a difference in spread is easy to
      see.

  - id: regression-diagnostics-apparent-slope
    difficulty: medium
    tags: [regression-diagnostics.equal-axes]
    prompt: >-
      On a square plot, the x-axis runs from 0 to 100 and the y-axis from 0 to 50, in the same
      units. A fitted line runs from the bottom-left corner to the top-right, at 45° on the page.
      What is its slope?
    options:
      - wrong: '2'
        note: This is run over rise. The line rises 50 over a run of 100.
      - wrong: '1'
        note: A 45° line has slope 1 when both axes use the same scale, which these do not.
      - right: '0.5'
      - wrong: '0.71'
        note: That is sin 45°. A slope is rise over run in the data's units.
    explanation: >-
      The line rises 50 units over a run of 100, so its slope is 0.5. Stretching an axis changes the
      angle on the page, which is why comparable variables are best drawn on equal scales.

  - id: regression-diagnostics-above-the-diagonal
    difficulty: easy
    tags: [regression-diagnostics.identity-line]
    prompt: >-
      Students' final marks (vertical axis) are plotted against their midterm marks, with the line y
      = x drawn in. What does a point above that line show?
    options:
      - wrong: That student scored above the class average in the final
        note: That would be read from a horizontal line at the class mean.
      - right: That student scored higher in the final than in the midterm
      - wrong: That student ranked above the class average in the midterm
        note: The line compares a student's two marks with each other, not with the class.
      - wrong: That student beat the regression's prediction for the final
        note: That would be read from the fitted line, which need not be y = x.
    explanation: >-
      Above the line y = x, the vertical value exceeds the horizontal one. The line marks no change.
      It is a fixed reference and is not estimated from the data.

  - id: regression-diagnostics-cross-the-diagonal
    kind: number
    difficulty: medium
    tags: [regression-diagnostics.identity-line, regression-diagnostics.regression-to-mean]
    variables:
      cross: 50..75 step 5
      b: [0.4, 0.6, 0.8]
    let:
      a: cross * (1 - b)
    prompt: >-
      The fitted line for a retest score y on a first score x is ŷ = <<a>> + <<b>>x. It is drawn
      together with the line y = x. Above what first score is the retest predicted to be lower than
      the first? Give a whole number.
    answer: <<cross>>
    explanation: >-
      The lines cross where x = <<a>> + <<b>>x, which gives x = <<a>>/<<1 - b>> = <<cross>>. The
      fitted line is flatter than y = x. So higher scorers are predicted to drop, and lower scorers
      to gain.

  - id: regression-diagnostics-predict-the-retest
    difficulty: medium
    tags: [regression-diagnostics.regression-to-mean]
    variables:
      mu: 50..65 step 5
      r: [0.4, 0.7, 0.8]
      gap: [-30, -20, -15, 15, 20, 25, 30]
    let:
      x: mu + gap
    prompt: >-
      Two sittings of a test each have mean <<mu>> and the same standard deviation, and their
      correlation is <<r>>. What second score does least squares predict for someone who first
      scored <<x>>?
    options:
      - right: <<mu + r * gap:1>>
      - wrong: <<mu + (1 - r) * gap:1>>
        note: This removes the fraction r of the deviation. That fraction is the part that is kept.
      - wrong: <<x:1>>
        note: >-
          This assumes a perfect correlation. Part of an extreme score is luck that does not repeat.
      - wrong: <<mu + r^2 * gap:1>>
        note: This shrinks the deviation by r². With equal spreads, the slope is r.
    explanation: >-
      With equal spreads the slope is r, so the prediction is <<mu>> + <<r>> × <<gap:()>> =
      <<mu + r * gap:1>>. It stays on the same side of the mean as the first score, but closer to
      it.

  - id: regression-diagnostics-both-directions
    kind: multi
    difficulty: hard
    tags: [regression-diagnostics.regression-to-mean]
    prompt: >-
      Fathers' and sons' heights are bivariate normal, with equal means, equal standard deviations
      and correlation 0.5. Which statements are true?
    options:
      - wrong: Fathers of sons 5 cm above the mean average 10 cm above it
        note: This inverts the line for predicting sons. The right figure is 2.5 cm.
      - right: Sons of fathers 10 cm above the mean average 5 cm above it
      - wrong: Sons' heights cluster more tightly round the mean than fathers'
        note: >-
          Their predicted heights do, but scatter around the prediction restores the full spread.
      - right: Fathers of sons 10 cm above the mean average 5 cm above it
    explanation: >-
      Regression to the mean works in both directions: either height is predicted to deviate half as
      much as the other. It comes from selecting extreme cases under imperfect correlation. No force
      pulls heights inwards.

  - id: regression-diagnostics-name-the-rebound
    kind: text
    difficulty: easy
    tags: [regression-diagnostics.regression-to-mean]
    prompt: >-
      The ten lowest scorers on a quiz do better on the next one, and the ten highest do worse,
      although nobody's ability has changed. What is this statistical effect called?
    answer:
      - regression to the mean
      - regression toward the mean
      - regression towards the mean
      - regression to mean
      - regression toward mean
      - regression towards mean
      - reversion to the mean
      - reversion to mean
      - reversion toward the mean
      - reversion towards the mean
      - mean reversion
      - regression to the average
      - regression to mediocrity
      - regression towards mediocrity
      - regression effect
      - mean regression
      - RTM
      - regression to the mean effect
      - regressing to the mean
      - regression toward the average
      - regression towards the average
      - statistical regression
      - regression toward mediocrity
    explanation: >-
      Regression to the mean occurs because extreme scores are partly luck, and the luck does not
      repeat. A remedy given only to the lowest scorers can therefore seem to work when it does
      nothing.

  - id: regression-diagnostics-hat-value
    kind: number
    difficulty: medium
    tags: [regression-diagnostics.leverage]
    variables:
      a: 0..2
      b: 2..5
      c: 4..8
      d: 8..14
    let:
      m: (a + b + c + d) / 4
      sxx: (a - m)^2 + (b - m)^2 + (c - m)^2 + (d - m)^2
      lev: 1 / 4 + (d - m)^2 / sxx
    where:
      - a < b
      - b < c
      - c + 2 < d
      - (a + b + c + d) % 4 == 0
    prompt: >-
      A line with an intercept is fitted by least squares to four points with x = <<a>>, <<b>>,
      <<c>> and <<d>>. What is the leverage (the diagonal entry of the hat matrix) of the point at x
      = <<d>>, to two decimals?
    answer: <<lev:2>>
    tolerance: 0.01
    explanation: >-
      Leverage is 1/n + (x − x̄)²/Σ(x − x̄)² = 0.25 + <<(d - m)^2>>/<<sxx>> = <<lev:2>>. Here x̄ =
      <<m>>. Raising this point's y by 1 would raise its own fitted value by <<lev:2>>. No y value
      is needed to find it.

  - id: regression-diagnostics-far-out-on-the-line
    difficulty: medium
    tags: [regression-diagnostics.leverage]
    prompt: >-
      A line is fitted to 20 points with x between 0 and 10. A new point at x = 40 lies exactly on
      that line's extension, and you refit. How are its leverage and its effect on the coefficients
      best described?
    options:
      - wrong: Low leverage; the coefficients change greatly
        note: 'Both parts are reversed: the x is extreme, and the residual is zero.'
      - wrong: Low leverage; the coefficients do not change
        note: Leverage depends on x alone, and this x is far from the rest.
      - wrong: High leverage; the coefficients change greatly
        note: Leverage is the potential to move the line. A point already on it exerts no pull.
      - right: High leverage; the coefficients do not change
    explanation: >-
      The point has high leverage because its x is extreme, but no influence because it agrees with
      the line. The old line minimises the old squared errors and adds none for the new point, so it
      is still the best.

  - id: regression-diagnostics-outlier-at-the-centre
    difficulty: hard
    tags: [regression-diagnostics.outliers]
    prompt: >-
      Least squares on 9 points gives ŷ = 1 + 2x, and their mean x is 5. You discover that the point
      at x = 5 had its y recorded 18 too low. What is the fitted line after you correct it?
    options:
      - wrong: ŷ = 1 + 2.4x
        note: This gets the new mean of y by tilting the line. A point at the mean x cannot tilt it.
      - wrong: ŷ = 19 + 2x
        note: The change of 18 is shared among all 9 points.
      - wrong: ŷ = 1 + 2x
        note: The slope is unaffected, but the line must pass through the new mean of y.
      - right: ŷ = 3 + 2x
    explanation: >-
      A change at the mean of x leaves the slope alone and lifts the whole line by 18/9 = 2. Each y
      enters the slope in proportion to x − x̄, which is 0 here. The same mistake at an extreme x
      would have tilted the line.

  - id: regression-diagnostics-why-outliers-pull
    difficulty: easy
    tags: [regression-diagnostics.outliers]
    prompt: Why can a single wild response value move a least-squares line so much?
    options:
      - right: Its residual is squared, so it dominates the loss
      - wrong: The line has to pass through the extreme points
        note: The line passes through the point of means, and need not touch any observation.
      - wrong: The line must have as many points above as below
        note: Least squares balances the sizes of residuals, not their counts.
      - wrong: Points with a larger y are given a larger weight
        note: Ordinary least squares weights all rows alike, and a wildly low y pulls just as hard.
    explanation: >-
      Squaring makes a residual of 10 cost as much as a hundred residuals of 1. The line therefore
      moves towards the wild point at the expense of the rest. Absolute or Huber loss reduces this
      pull.

  - id: regression-diagnostics-outlier-leverage-influence
    kind: card
    difficulty: easy
    tags: [regression-diagnostics.outliers, regression-diagnostics.leverage]
    prompt: >-
      In regression, what distinguishes an outlier, a high-leverage point and an influential point?
    answer: >-
      An outlier has a response far from the trend, and a high-leverage point has unusual predictor
      values. An influential point is one whose removal changes the fit a lot, which usually takes
      some of both.
    explanation: >-
      Cook's distance measures influence by combining a point's residual with its leverage.

  - id: regression-diagnostics-straighten-a-power-law
    difficulty: medium
    tags: [regression-diagnostics.transformation]
    prompt: >-
      Positive data follows y = 5x³ closely. Which plot will look like a straight line of slope 3?
    options:
      - wrong: y against x cubed
        note: This is straight, but its slope is 5.
      - wrong: log y against x
        note: That straightens exponential growth, such as y = 5 × 3ˣ.
      - wrong: y against log x
        note: That straightens a logarithmic trend, and would bend this one more.
      - right: log y against log x
    explanation: >-
      Taking logs of both sides gives log y = log 5 + 3 log x, a line of slope 3. On a log–log plot,
      a power law's exponent becomes the slope and its multiplier sets the intercept.

  - id: regression-diagnostics-log-pressure
    difficulty: medium
    tags: [regression-diagnostics.transformation]
    prompt: >-
      Air pressure plotted against the boiling point of water curves slightly, but log₁₀(pressure)
      follows a straight line with slope 0.015 per °C. By about how much does fitted pressure rise
      when the boiling point is 10 °C higher?
    options:
      - wrong: 35%
        note: This adds ten rises of 3.5%. They compound.
      - wrong: 15%
        note: The logarithm rises by 0.15. That must be converted back to a ratio.
      - wrong: 16%
        note: This is exp(0.15) − 1, which is right for natural logs but not for base 10.
      - right: 41%
    explanation: >-
      The log rises by 0.15, so pressure is multiplied by 10^0.15 ≈ 1.41, a rise of 41%. A straight
      line for log y means that equal steps in x multiply y by equal factors.

  - id: regression-diagnostics-u-shaped-residuals
    difficulty: medium
    tags: [regression-diagnostics.transformation, regression-diagnostics.residual-plots]
    prompt: >-
      Daily energy use is high on cold days, low on mild days and high again on hot days. After a
      straight-line fit on temperature, the residual plot is U-shaped. Which change best addresses
      this?
    options:
      - right: Add temperature² as a feature
      - wrong: Collect more days of the same kind
        note: More data estimates the same wrong shape more precisely.
      - wrong: Standardise the temperature values
        note: A shift and rescaling leave the fitted values and residuals as they were.
      - wrong: Take the logarithm of energy use
        note: A logarithm keeps the order of the values, so a fall and then a rise remains.
    explanation: >-
      A U-shaped residual plot means that the mean function has a bend, which a squared term can
      supply. Logs straighten exponential or power-law trends, but cannot undo a trend that changes
      direction.

  - id: regression-diagnostics-read-the-variance-function
    difficulty: easy
    tags: [regression-diagnostics.variance-function]
    prompt: An analyst regresses Y on X and reports Var(Y | X = x) at one x. Which spread is that?
    options:
      - wrong: The spread of Y across all cases, whatever their x
        note: That is the unconditional variance, Var(Y).
      - right: The spread of Y among cases that share that x
      - wrong: The spread of X among cases that share one y
        note: That conditions the other way round.
      - wrong: The spread of the fitted value at x across samples
        note: That is uncertainty in the estimate, which shrinks with more data.
    explanation: >-
      The variance function gives the scatter of the response around its mean at each x. Picture the
      spread in a thin vertical slice of the scatterplot. It belongs to the population, so more data
      does not shrink it.

  - id: regression-diagnostics-total-variance
    kind: number
    difficulty: medium
    tags: [regression-diagnostics.variance-function]
    variables:
      a: 1..9
      b: 2..5
      s2: 4..20
      vx: 2..6
    prompt: >-
      Suppose that E(Y | X = x) = <<a>> + <<b>>x and Var(Y | X = x) = <<s2>> for every x. The
      predictor X has variance <<vx>>. What is Var(Y)? Give a whole number.
    answer: <<s2 + b^2 * vx>>
    explanation: >-
      Total variance is the mean conditional variance plus the variance of the conditional mean:
      <<s2>> + <<b>>² × <<vx>> = <<s2 + b^2 * vx>>. The first part is scatter around the line, and
      the second comes from moving along it. The intercept adds nothing.

  - id: regression-diagnostics-same-spread
    difficulty: easy
    tags: [regression-diagnostics.homoscedasticity]
    prompt: What does the assumption of homoscedasticity say in a linear regression?
    options:
      - wrong: The predictors are all normally distributed
        note: Regression assumes nothing about the distribution of the predictors.
      - right: The errors have the same variance at every value of x
      - wrong: The predictors all have the same variance
        note: The assumption concerns the errors. Predictors may have any scales.
      - wrong: The errors are normally distributed at every x
        note: Normality concerns shape. Normal errors can have different variances.
    explanation: >-
      Homoscedasticity means constant error variance: Var(Y | X = x) = σ² for every x. On a plot of
      residuals against fitted values, it looks like a band of even thickness.

  - id: regression-diagnostics-gauss-markov
    difficulty: easy
    tags: [regression-diagnostics.homoscedasticity]
    prompt: >-
      A linear model has a fixed, full-rank design. Its errors have mean zero, are uncorrelated and
      share one variance, but need not be normal. Among which estimators of a coefficient does the
      classical Gauss–Markov theorem give least squares the smallest variance?
    options:
      - wrong: Those that are unbiased, linear in y or not
        note: With heavy-tailed errors, a non-linear unbiased estimator can do better.
      - right: Those that are unbiased and linear in y
      - wrong: Those that are linear in y, biased or not
        note: Ridge is linear in y, and gets a smaller variance by accepting bias.
      - wrong: Those that are consistent as n grows
        note: Ridge with a fixed penalty is typically consistent, and has a smaller variance.
    explanation: >-
      By the Gauss–Markov theorem, least squares is the best linear unbiased estimator. Constant
      variance is what makes weighting all rows equally the best choice. Normality is not needed.

  - id: regression-diagnostics-name-the-fan
    kind: text
    difficulty: easy
    tags: [regression-diagnostics.heteroscedasticity]
    prompt: >-
      A plot of residuals against fitted values fans out, narrow on the left and wide on the right.
      What is the one-word name for this condition?
    answer:
      - heteroscedasticity
      - heteroskedasticity
      - heteroscedastic
      - heteroskedastic
      - heteroscedasticity of errors
      - non-constant variance
      - unequal variance
      - heterogeneity of variance
    explanation: >-
      A fan shape signals heteroscedasticity: the error variance is not constant. It is common when
      errors grow in proportion to the response, as with incomes or prices.

  - id: regression-diagnostics-what-the-fan-breaks
    kind: multi
    difficulty: medium
    tags: [regression-diagnostics.heteroscedasticity, regression-diagnostics.homoscedasticity]
    prompt: >-
      A linear mean function is correct and the errors are independent, but their variance grows
      strongly with x. You fit by ordinary least squares (OLS). Which statements are true?
    options:
      - right: The usual standard errors can be misleading
      - wrong: Robust standard errors change the fitted slope
        note: They correct the stated uncertainty and leave the OLS coefficients as they are.
      - right: Weighting rows by inverse variance gives a more precise slope
      - wrong: The slope is biased towards the noisy points
        note: The noisy errors still average zero, so they add variance but no bias.
      - right: The slope estimate is still unbiased
    explanation: >-
      Unequal variance leaves OLS unbiased, but makes it inefficient and invalidates its usual
      standard errors. Weighted least squares with the right weights restores efficiency. Robust
      standard errors repair the inference in large samples.

  - id: regression-diagnostics-a-healthy-residual-plot
    kind: card
    difficulty: easy
    tags: [regression-diagnostics.residual-plots, regression-diagnostics.homoscedasticity]
    prompt: >-
      What should a plot of residuals against fitted values look like when a linear model is
      adequate?
    answer: A patternless horizontal band, centred on zero and of roughly even thickness.
    explanation: >-
      A curve points to a wrong mean function, and a changing thickness to non-constant variance.

  - id: regression-diagnostics-deleted-point-variance
    difficulty: hard
    tags: [regression-diagnostics.leverage]
    prompt: >-
      A linear model with $p = 2$ coefficients is fitted by least squares to $n = 12$ rows, giving
      residuals $e_i$ with $\sum_i e_i^2 = 60$. The hat matrix is $H = X(X^\top X)^{-1} X^\top$. Row
      7 has residual $e_7 = 3$ and leverage $H_{77} = 0.625$. That row is now deleted, and the same
      model is refitted to the other 11 rows. What is the usual unbiased estimate $\hat{\sigma}^2$
      of the error variance from the refitted model, to two decimals?
    options:
      - wrong: '6.00'
        note: That is the estimate before the deletion.
      - right: '4.00'
      - wrong: '5.07'
        note: That divides the squared residual by the leverage, not by one minus it.
      - wrong: '5.67'
        note: >-
          That removes the row's own squared residual, but the refit also helps the other rows.
    explanation: >-
      Deleting a row lowers the residual sum of squares by e²/(1 − h), here 9/0.375 = 24. This is
      the gain from giving the row its own indicator column, whose residual squared length is 1 − h.
      That leaves 36 on 11 − 2 = 9 degrees of freedom.

  - id: regression-diagnostics-residual-against-response
    difficulty: hard
    tags: [regression-diagnostics.residual-plots]
    prompt: >-
      A linear model with an intercept is fitted by least squares, and has $R^2 = 0.64$. Write
      $\hat{y}_i$ for the fitted values and $e_i = y_i - \hat{y}_i$ for the residuals. An analyst
      plots $e_i$ on the vertical axis against the observed response $y_i$, rather than against
      $\hat{y}_i$, and fits a least-squares line with an intercept to that plot. What are the slope
      of this line and the sample correlation between $e$ and $y$?
    options:
      - wrong: Slope 1, correlation 0.36
        note: That swaps the axes, and gives the squared correlation.
      - wrong: Slope 0, correlation 0
        note: That holds against the fitted values, but y contains e.
      - right: Slope 0.36, correlation 0.6
      - wrong: Slope 1, correlation 0.6
        note: That is the slope of y on e.
    explanation: >-
      Residuals are uncorrelated with fitted values, so Cov(e, y) = Var(e) = 0.36 Var(y). The slope
      is therefore 0.36, and the correlation is 0.36/√0.36 = 0.6. The trend appears even when the
      model is right.

  - id: regression-diagnostics-weighting-efficiency
    kind: number
    difficulty: hard
    tags: [regression-diagnostics.heteroscedasticity]
    prompt: >-
      Observations follow $y_i = \beta x_i + \varepsilon_i$ at the fixed inputs $x = (1, 1, 2)$. The
      errors are independent, with mean 0 and $\operatorname{Var}(\varepsilon_i) = \sigma^2 x_i^2$.
      Let $\hat{\beta}_O$ be the ordinary least-squares estimate, with no intercept, and let
      $\hat{\beta}_W$ be the linear unbiased estimate with the smallest variance. What is
      $\operatorname{Var}(\hat{\beta}_O) / \operatorname{Var}(\hat{\beta}_W)$?
    answer: 1.5
    tolerance: 0.01
    explanation: >-
      The ordinary estimate Σxy/Σx² has variance σ²Σx⁴/(Σx²)² = 18σ²/36. Dividing each row by its x
      equalises the noise, so the best estimate is the mean of y/x, with variance σ²/3. The ratio is
      1.5.

  - id: regression-diagnostics-baseline-adjustment
    difficulty: hard
    tags: [regression-diagnostics.regression-to-mean]
    prompt: >-
      Pupils in schools $A$ and $B$ have fixed abilities $T$, normal with variance 30 in each
      school, and with means 60 in $A$ and 40 in $B$. Each sits two tests, scoring $X = T +
      \varepsilon_1$ and $Y = T + \varepsilon_2$. The errors are independent and normal, with mean 0
      and variance 10, so nobody's ability changes. With unlimited data, you fit $Y = \beta_0 +
      \beta_1 X + \beta_2 \mathbf{1}[A]$ by least squares. What is the apparent school effect
      $\beta_2$?
    options:
      - wrong: '−5'
        note: At a given first score, a pupil of A regresses towards the higher mean.
      - wrong: '0'
        note: >-
          The mean change is 0 in both schools, but equal first scores do not mean equal abilities.
      - right: '5'
      - wrong: '15'
        note: That is the part of the gap that the first score accounts for.
    explanation: >-
      Within a school, the slope is the reliability 30/40 = 0.75, and pupils regress towards their
      own school's mean. The gap of 20 in Y is then 0.75 × 20 + β₂. So β₂ = 5, though neither school
      changed anyone.

  - id: regression-diagnostics-back-transformed-mean
    kind: multi
    difficulty: hard
    tags: [regression-diagnostics.transformation]
    prompt: >-
      A positive response satisfies $\ln Y = 1 + 0.5x + \varepsilon$, where $\varepsilon$ is normal
      with mean 0 and variance $0.2 + 0.4x$, for $x \ge 0$. A straight line is fitted to $\ln Y$ by
      least squares on unlimited data with varied $x$, and its prediction is exponentiated to give
      $g(x)$. Write $m(x) = \mathbb{E}[Y \mid x]$ for the mean function on the original scale. Which
      of these statements are true?
    options:
      - wrong: Multiplying g by one suitable constant gives m
        note: The factor depends on the error variance, which changes with x.
      - right: g(x) is the median of Y at x
      - wrong: The fitted slope on the log scale is 0.7
        note: Unequal variances do not bias least squares, so it is 0.5.
      - wrong: The standard deviation of Y is proportional to m(x)
        note: That needs a constant variance on the log scale.
      - right: ln m(x) is a straight line with slope 0.7
    explanation: >-
      Least squares recovers 1 + 0.5x, and exponentiating keeps the median but not the mean. A
      log-normal mean is exp(μ + σ²/2), so ln m = 1.1 + 0.7x. The ratio of standard deviation to
      mean is √(exp(σ²) − 1), which grows with x.

  - id: regression-diagnostics-spot-unequal-variance
    difficulty: easy
    tags: [regression-diagnostics.heteroscedasticity]
    prompt: >-
      Which residual plot is the clearest sign of heteroscedasticity?

      ![Four plots, P to S, of residuals against fitted values](figures/residual-plots.png)
    options:
      - wrong: Plot P
        note: An even band around zero is what a well-specified model gives.
      - wrong: Plot Q
        note: Its mean bends, but the scatter around the bend keeps the same width.
      - right: Plot R
      - wrong: Plot S
        note: It has one outlier, and an even spread otherwise.
    explanation: >-
      Heteroscedasticity is error variance that changes, and here the residuals fan out as the
      fitted value grows. Least squares stays unbiased, but its usual standard errors are no longer
      reliable.

  - id: regression-diagnostics-spot-the-missing-term
    difficulty: easy
    tags: [regression-diagnostics.transformation, regression-diagnostics.reading-scatterplots]
    prompt: >-
      Four straight lines were fitted, each to its own data with one predictor x. Which fit would
      gain most from an added x² term?

      ![Four plots, P to S, of residuals against fitted values](figures/residual-plots.png)
    options:
      - wrong: Fit P
        note: Its residuals show no pattern for a new term to explain.
      - right: Fit Q
      - wrong: Fit R
        note: >-
          Its spread changes but its mean does not, which calls for weights or a transformed
          response.
      - wrong: Fit S
        note: One stray point calls for a look at that case, not for a new term.
    explanation: >-
      Residuals that are positive at both ends and negative in the middle show curvature that the
      line has missed. A squared term can absorb it, and the model stays linear in its coefficients.

  - id: regression-diagnostics-most-influential-point
    difficulty: medium
    tags: [regression-diagnostics.leverage, regression-diagnostics.outliers]
    prompt: >-
      A least-squares line is fitted to all these points. Removing which one would change its slope
      most?

      ![A scatterplot of a small cluster and four named points, P to S](figures/influence.png)
    options:
      - right: Point P
      - wrong: Point Q
        note: Its residual is large, but it lies near the mean of x, so it mainly lifts the line.
      - wrong: Point R
        note: It has high leverage, but it lies close to the trend of the cluster.
      - wrong: Point S
        note: It lies below the trend, but near the mean of x, where it has little leverage.
    explanation: >-
      Influence on the slope takes both leverage and disagreement with the other points, and P has
      both. It is far out in x and far below the cluster's trend, so it drags the line towards
      itself.
