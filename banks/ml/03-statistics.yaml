topic: statistics
name: Statistics
area: Mathematics for ML
aliases:
  - stats
  - descriptive statistics
  - mean median mode
  - median
questions:
  - id: statistics-centre-of-categories
    kind: text
    difficulty: easy
    tags: [statistics.centre-measures]
    prompt: >-
      A column records each patient's blood group: A, B, AB or O. Which measure of central tendency
      is meaningful for it?
    answer: [mode, modal value, modal category, modal class, sample mode, most frequent value, most common value, most frequent category, most common category]
    explanation: >-
      The mode, the most frequent value, is the one measure of centre that suits unordered
      categories. A median needs values that can be ranked, and a mean needs values that can be
      added.

  - id: statistics-three-centres
    difficulty: easy
    tags: [statistics.centre-measures]
    prompt: Seven builds took 14, 2, 4, 9, 2, 8 and 3 minutes. Which summary of these times is right?
    options:
      - right: Mean 6, median 4, mode 2
      - wrong: Mean 6, median 9, mode 14
        note: Sort before taking the middle value. The mode is the most frequent value, not the largest.
      - wrong: Mean 8, median 4, mode 14
        note: The value 8 is the midrange, halfway between the extremes, and 14 is the maximum.
      - wrong: Mean 8, median 9, mode 2
        note: The value 8 is the midrange, not the mean, and 9 is the middle of the unsorted list.
    explanation: >-
      The mean is 42/7 = 6, the middle sorted value is 4, and the most frequent value is 2. In
      order, the times are 2, 2, 3, 4, 8, 9 and 14.

  - id: statistics-median-of-six
    kind: number
    difficulty: easy
    tags: [statistics.median]
    variables:
      a: 31..45
      b: 8..14
      c: 50..70
      d: 15..20
      f: 3..7
      g: 22..29
    prompt: >-
      Six requests took <<a>>, <<b>>, <<c>>, <<d>>, <<f>> and <<g>> ms. What is the median, in ms, to
      one decimal?
    answer: <<(d + g) / 2:1>>
    tolerance: 0.01
    explanation: >-
      With an even count, the median is the mean of the two middle values: (<<d>> + <<g>>)/2 =
      <<(d + g) / 2:1>>. Sort first, which gives <<f>>, <<b>>, <<d>>, <<g>>, <<a>> and <<c>>.

  - id: statistics-median-from-counts
    difficulty: medium
    tags: [statistics.median, statistics.centre-measures]
    prompt: |-
      Twenty-five customers rated a shop. What is the median rating?

      | Stars | 1 | 2 | 3 | 4 | 5 |
      |---|---|---|---|---|---|
      | Customers | 3 | 4 | 2 | 6 | 10 |
    options:
      - right: "4.00"
      - wrong: "3.00"
        note: This is the middle of the scale. It ignores how many customers gave each rating.
      - wrong: "3.64"
        note: This is the mean, 91/25, which the low ratings pull down.
      - wrong: "5.00"
        note: This is the mode. Ten customers are fewer than half of the 25.
    explanation: >-
      The median of 25 values is the 13th in order, which is a 4. The running counts are 3, 7, 9, 15
      and 25, so the 4-star ratings fill places 10 to 15.

  - id: statistics-range-of-temperatures
    difficulty: easy
    tags: [statistics.range]
    variables:
      first: 1..4
      low: -9..-4
      high: 11..19
      mid: -3..-1
      last: 6..9
    where: [last - first != high + low, high + low != (high - low) / 2, last - first != (high - low) / 2]
    prompt: >-
      A sensor logs <<first>>, <<low>>, <<high>>, <<mid>> and <<last>> °C. What is the range of the
      readings?
    options:
      - right: <<high - low>> °C
      - wrong: <<high + low>> °C
        note: This loses the sign of the minimum. Subtracting a negative number adds its size.
      - wrong: <<last - first>> °C
        note: This is the last reading minus the first. The range uses the largest and the smallest.
      - wrong: <<(high - low) / 2>> °C
        note: This is the distance from the midpoint to either extreme, which is half the range.
    explanation: >-
      The range is the maximum minus the minimum: <<high>> − <<low:()>> = <<high - low>> °C. The
      readings between the two extremes play no part in it.

  - id: statistics-range-and-sample-size
    difficulty: medium
    tags: [statistics.range]
    prompt: >-
      You grow a random sample from a normal population from 100 values to 100,000. Which statistic
      should you expect to keep growing instead of settling down?
    options:
      - right: The range
      - wrong: The variance
        note: The sum of squares grows, but it is divided by a count that grows with it.
      - wrong: The interquartile range
        note: The sample quartiles settle at the population's, about 1.35σ apart.
      - wrong: The standard error of the mean
        note: It is σ/√n, which shrinks as the sample grows.
    explanation: >-
      The range depends on the two extremes, and a larger sample reaches farther into the tails. It
      averages about 5σ for 100 normal values and nearly 9σ for 100,000, so it is a poor way to
      compare samples of different sizes.

  - id: statistics-typo-in-the-maximum
    kind: multi
    difficulty: medium
    tags: [statistics.skew-robustness, statistics.range]
    prompt: >-
      The largest of 21 different salaries is mistyped with an extra zero, making it ten times too
      big. Which statistics change?
    options:
      - right: The mean
      - right: The range
      - right: The standard deviation
      - wrong: The median
        note: The 11th salary in order is the same one as before.
      - wrong: The interquartile range
        note: The quartiles lie near the 6th and 16th salaries, which are untouched.
    explanation: >-
      The mean, range and standard deviation all use the size of the largest value, so all three
      rise. The median and the quartiles depend on the middle of the sorted list, which makes them
      robust to an outlier.

  - id: statistics-long-right-tail
    kind: card
    difficulty: easy
    tags: [statistics.skew-robustness]
    prompt: >-
      House prices have a long right tail. How do their mean and median typically compare, and which
      better describes a typical house?
    answer: >-
      The mean is typically higher, because a few very dear houses pull it up. The median better
      describes a typical house, since half of the prices lie on each side of it.
    explanation: The mean responds to how far out the extreme values lie, and the median does not.

  - id: statistics-best-constant
    difficulty: medium
    tags: [statistics.median, statistics.centre-measures]
    prompt: >-
      For the data 1, 2, 6, 7 and 24, the constant a minimises Σ|x − a| and the constant b minimises
      Σ(x − b)². What is the pair (a, b)?
    options:
      - right: (6, 8)
      - wrong: (8, 6)
        note: These are swapped. Squaring gives the far value, 24, more pull, so b is the larger.
      - wrong: (8, 8)
        note: The mean makes the signed deviations sum to 0, but Σ|x − a| is 32 at 8 and 28 at 6.
      - wrong: (6, 6)
        note: The median does not minimise squares. Their sum is 366 at 6 and 346 at 8.
    explanation: >-
      The median, 6, minimises absolute error, and the mean, 8, minimises squared error. The slope
      of Σ|x − a| is the count of points below a minus the count above, which changes sign at the
      median. The slope of the squared sum is −2Σ(x − b), which is zero at the mean.

  - id: statistics-sample-variance
    kind: number
    difficulty: medium
    tags: [statistics.variance]
    variables:
      a: 1..4
      b: 9..14
      c: 5..8
      d: 2..12
    let:
      m: (a + b + c + d) / 4
      ss: (a - m)^2 + (b - m)^2 + (c - m)^2 + (d - m)^2
    where: [(a + b + c + d) % 4 == 0]
    prompt: >-
      A random sample holds <<a>>, <<b>>, <<c>> and <<d>>. What is the usual unbiased estimate of the
      population variance, to two decimals?
    answer: <<ss / 3:2>>
    tolerance: 0.02
    explanation: >-
      Divide the sum of squared deviations by n − 1: <<ss>>/3 = <<ss / 3:2>>. The mean is <<m>>, and
      the squared deviations are <<(a - m)^2>>, <<(b - m)^2>>, <<(c - m)^2>> and <<(d - m)^2>>.
      Dividing by n would run low, because the sample mean is fitted to these same values.

  - id: statistics-merged-variance
    difficulty: medium
    tags: [statistics.variance]
    variables:
      m: 40..60 step 5
      gap: [4, 6, 8, 10]
      va: 4..20 step 2
      vb: 6..30 step 2
    let:
      within: (va + vb) / 2
      between: (gap / 2)^2
    where: [within != between, within != gap^2]
    prompt: >-
      Two classes of equal size have mean marks <<m>> and <<m + gap>>, with variances <<va>> and
      <<vb>>. What is the variance of all the marks together? Every variance here divides by the
      number of marks.
    options:
      - right: <<within + between>>
      - wrong: <<within>>
        note: This is the spread within the classes. It leaves out the gap between their means.
      - wrong: <<va + vb>>
        note: Variances add for a sum of independent variables, not for a merged list.
      - wrong: <<within + gap^2>>
        note: Each class mean is half the gap from the overall mean, not the whole gap.
    explanation: >-
      Total variance is the mean of the variances plus the variance of the means: <<within>> +
      <<between>> = <<within + between>>. The overall mean is <<m + gap / 2>>, and each class mean
      lies <<gap / 2>> from it. This is the law of total variance.

  - id: statistics-linear-rescaling
    difficulty: medium
    tags: [statistics.variance]
    prompt: >-
      A feature x has mean 10 and standard deviation (SD) 3. What are the mean and SD of y = 5 − 2x?
    options:
      - right: Mean −15, SD 6
      - wrong: Mean −15, SD −6
        note: A standard deviation is not negative. It scales by the multiplier's absolute value.
      - wrong: Mean −15, SD 12
        note: The factor (−2)² = 4 applies to the variance, not to the standard deviation.
      - wrong: Mean −15, SD 11
        note: Adding 5 moves every value equally, so it adds nothing to the spread.
    explanation: >-
      The mean follows the whole map, 5 − 2 × 10 = −15, while the SD is multiplied by |−2| to give
      6. Shifting or mirroring data leaves the distances between values unchanged.

  - id: statistics-what-correlation-says
    kind: multi
    difficulty: medium
    tags: [statistics.correlation]
    prompt: X is uniform on [−1, 1], and Y = X². Which statements are true?
    options:
      - right: Cov(X, Y) = 0
      - right: Var(X + Y) = Var(X) + Var(Y)
      - wrong: X and Y are independent
        note: X fixes Y exactly. Zero covariance rules out a linear trend, not dependence.
      - wrong: E[Y] = (E[X])²
        note: E[Y] is 1/3 and (E[X])² is 0. They differ by Var(X).
      - wrong: E[Y | X] = E[Y]
        note: E[Y | X] is X², which varies with X, while E[Y] is the constant 1/3.
    explanation: >-
      X and Y are uncorrelated though dependent, since Cov(X, Y) = E[X³] − E[X]·E[X²] = 0 by
      symmetry. Var(X + Y) = Var(X) + Var(Y) + 2·Cov(X, Y), so zero covariance is enough for the
      variances to add.

  - id: statistics-narrower-interval
    difficulty: medium
    tags: [statistics.confidence-interval]
    prompt: >-
      With 100 observations and a known σ, a 95% confidence interval for a mean has margin ±6. How
      many observations in all would give a margin of ±2 at the same confidence?
    options:
      - right: "900"
      - wrong: "300"
        note: This takes the margin to fall as 1/n. It falls as 1/√n.
      - wrong: "174"
        note: This multiplies n by √3. It is √n that must triple.
      - wrong: "400"
        note: Four times the data halves the margin, to ±3.
    explanation: >-
      The margin is 1.96σ/√n, so cutting it to a third takes 3² = 9 times the data. That is 9 × 100
      = 900 observations.

  - id: statistics-meaning-of-p
    difficulty: easy
    tags: [statistics.hypothesis-testing]
    prompt: A test of a null hypothesis gives p = 0.03. What has probability 0.03?
    options:
      - right: A result at least this extreme, if the null is true
      - wrong: The null being false, if the study is sound
        note: A p-value is no probability of a hypothesis, true or false.
      - wrong: A repeat of the study failing to reject the null
        note: That depends on the true effect and the test's power, and is often far higher.
      - wrong: A result at least this extreme, if the null is false
        note: A p-value is computed under the null. The alternative is used to compute power.
    explanation: >-
      A p-value is the chance, assuming the null, of a test statistic at least as extreme as the one
      seen. It measures how surprising the data are under the null, not how probable the null is or
      how large the effect is.

  - id: statistics-central-limit
    kind: card
    difficulty: easy
    tags: [statistics.central-limit]
    prompt: >-
      You take n independent draws from a skewed population with mean μ and finite variance σ². As n
      grows, what becomes approximately normal, with which parameters, and what does not?
    answer: >-
      The sample mean becomes approximately normal, with mean μ and variance σ²/n. The individual
      values do not: their histogram stays as skewed as the population.
    explanation: The central limit theorem is about averages and sums, not about the raw data.

  - id: statistics-correlation-bound
    kind: number
    difficulty: hard
    tags: [statistics.centre-measures]
    prompt: >-
      Three random variables have $\mathrm{Corr}(X, Y) = 0.8$ and $\mathrm{Corr}(Y, Z) = 0.8$.
      Nothing else is known about them. What is the smallest possible value of $\mathrm{Corr}(X,
      Z)$? Give two decimals.
    answer: '0.28'
    tolerance: 0.005
    explanation: >-
      Correlations are cosines of angles between centred variables, and the angle from X to Z is at
      most the sum of the other two. With cos θ = 0.8, cos 2θ = 2 × 0.64 − 1 = 0.28. Any lower value
      would stop the correlation matrix from being positive semidefinite.

  - id: statistics-asymmetric-loss
    kind: number
    difficulty: hard
    tags: [statistics.median, statistics.centre-measures]
    prompt: >-
      Demand $Y$ has the density $f(y) = y/50$ on $[0, 10]$. You stock an amount $c$, and pay 9 for
      each unit of unmet demand and 16 for each unit left over. Which $c$ minimises $E[9 \max(Y - c,
      0) + 16 \max(c - Y, 0)]$? Give one decimal.
    answer: '6.0'
    tolerance: 0.05
    explanation: >-
      The derivative is 16F(c) − 9(1 − F(c)), so the best c is the 9/25 quantile. Here F(c) =
      c²/100, which gives c = 6. Equal costs would give the median.

  - id: statistics-size-biased-mean
    kind: number
    difficulty: hard
    tags: [statistics.centre-measures, statistics.skew-robustness]
    prompt: >-
      The classes at a college have a mean size of 20 and a standard deviation of 10, where the
      variance divides by the number of classes. Every student is in exactly one class. You ask
      every student how large their class is. What is the mean of their answers?
    answer: '25'
    tolerance: 0.05
    explanation: >-
      A class of size s is reported s times, so the mean answer is E[s²]/E[s]. That is (20² +
      10²)/20 = 25. Sampling by member favours large groups.

  - id: statistics-range-covers-median
    kind: number
    difficulty: hard
    tags: [statistics.range, statistics.median]
    prompt: >-
      Five values are drawn independently from a continuous distribution of unknown shape, whose
      median is $m$. What is the probability that $m$ lies between the second smallest and the
      second largest of the five? Give three decimals.
    answer: '0.625'
    tolerance: 0.001
    explanation: >-
      Each value falls below the median with probability ½, and the interval covers it when exactly
      2 or 3 do. That has probability (10 + 10)/32. The shape of the distribution plays no part.

  - id: statistics-two-default-variances
    difficulty: medium
    tags: [statistics.range]
    prompt: |-
      What does this print, with NumPy's and pandas' defaults?

      ```python
      x = [1, 3]
      print(np.var(x), pd.Series(x).var())
      ```
    options:
      - wrong: '`2.0 2.0`'
        note: NumPy divides by n unless it is given `ddof=1`.
      - right: '`1.0 2.0`'
      - wrong: '`1.0 1.0`'
        note: pandas divides by n − 1 unless it is given `ddof=0`.
      - wrong: '`2.0 1.0`'
        note: It is NumPy that divides by n, and pandas by n − 1.
    explanation: >-
      The squared deviations sum to 2, which NumPy divides by n = 2 and pandas by n − 1 = 1. The
      `ddof` argument sets this in both. The difference matters most in small samples.

  - id: statistics-mean-of-group-means
    kind: number
    difficulty: easy
    tags: [statistics.centre-measures]
    prompt: |-
      What number does this pandas code print?

      ```python
      df = pd.DataFrame({
          "shop": ["a", "a", "a", "b"],
          "sale": [1, 2, 3, 10]})
      m = df.groupby("shop").sale.mean()
      print(m.mean())
      ```
    answer: 6
    explanation: >-
      The shops' means are 2 and 10, and their mean is 6. That weights the shops equally, whatever
      their size. The mean over all four rows is 4.

  - id: statistics-box-plot-spread
    kind: number
    difficulty: easy
    tags: [statistics.range, statistics.median]
    prompt: >-
      What is the interquartile range of these delivery times, in days?

      ![A horizontal box plot of delivery times in days, with one point beyond a
      whisker](figures/box-plot.png)
    answer: 6
    tolerance: 0.3
    explanation: >-
      The box runs from the first quartile, 4, to the third, 10, so the interquartile range is 6
      days. The line inside it is the median. The point at 22 lies more than 1.5 interquartile
      ranges beyond the box, so it is drawn apart from the whisker.

  - id: statistics-read-the-quantile-plot
    difficulty: medium
    tags: [statistics.skew-robustness]
    prompt: >-
      This normal Q–Q plot shows a standardised sample. How does its distribution differ from a
      normal one?

      ![Sample quantiles against normal quantiles, with a dashed
      diagonal](figures/quantile-plot.png)
    options:
      - wrong: It is symmetric with lighter tails
        note: The right end would then fall below the line while the left end rose above it.
      - right: It is skewed to the right
      - wrong: It is skewed to the left
        note: A long left tail would put both ends below the line.
      - wrong: It is symmetric with heavier tails
        note: The left end would then fall below the line while the right end rose above it.
    explanation: >-
      Both ends lie above the line: the smallest values are less extreme than a normal's, and the
      largest are more extreme. A short left tail with a long right one is right skew.
