topic: logistic-regression
name: Logistic regression
area: Regression and linear models
aliases:
  - logistic regression
  - logistic
  - logreg
  - logit
  - softmax
  - log loss
  - cross entropy
  - multiclass
  - ovo
  - ovr
questions:
  - id: logistic-regression-linear-score
    difficulty: easy
    tags: [logistic-regression.probability-output]
    prompt: In binary logistic regression, what does the linear score w·x + b represent?
    options:
      - wrong: The probability of the positive class
        note: The score can be any real number. It becomes a probability after the sigmoid.
      - wrong: The odds of the positive class
        note: The odds are the exponential of the score, and cannot be negative.
      - right: The log-odds of the positive class
      - wrong: The log-probability of the positive class
        note: >-
          A log-probability cannot exceed 0, but the score can. The score is ln p minus ln(1 − p).
    explanation: >-
      The linear score is the log-odds, ln(p/(1 − p)), where p is the probability of the positive
      class. The sigmoid inverts this to give p. A score of 0 means even odds, so p = 0.5.

  - id: logistic-regression-pairwise-models
    difficulty: medium
    tags: [logistic-regression.one-vs-one]
    prompt: >-
      You build a classifier for 7 classes out of binary logistic regressions, using the
      one-versus-one scheme. How many binary models do you train?
    options:
      - wrong: "7"
        note: One model per class is the one-versus-rest scheme.
      - wrong: "42"
        note: This counts each pair twice. One model serves both orders of a pair.
      - right: "21"
      - wrong: "28"
        note: This is 7 × 8/2, which also pairs each class with itself.
    explanation: >-
      One-versus-one trains a model for each unordered pair of classes: 7 × 6/2 = 21. Each model
      sees the examples of its two classes and no others. To classify a new example, all the models
      vote.

  - id: logistic-regression-softmax-share
    difficulty: medium
    tags: [logistic-regression.softmax-normalization, logistic-regression.softmax-regression]
    prompt: >-
      Softmax regression gives three classes the scores 0, ln 2 and ln 5. What probability does it
      assign to the class with score ln 2, to two decimals?
    options:
      - wrong: "0.30"
        note: This divides the raw score by the sum of the scores, without exponentiating.
      - wrong: "0.67"
        note: This is the sigmoid of ln 2, which takes no account of the third class.
      - wrong: "0.29"
        note: This is 2/7, which gives the score 0 no weight. In fact exp(0) = 1.
      - right: "0.25"
    explanation: >-
      Exponentiating the scores gives 1, 2 and 5, so the probability is 2/(1 + 2 + 5) = 0.25.
      Softmax depends on the differences between scores, so a score of 0 is nothing special: that
      class still gets 1/8.

  - id: logistic-regression-separable-data
    difficulty: medium
    tags: [logistic-regression.convexity, logistic-regression.log-loss]
    prompt: >-
      Logistic regression with no penalty is trained on two strictly linearly separable classes, by
      gradient descent on log loss with a small fixed step. In exact arithmetic, what happens as
      training goes on for ever?
    options:
      - wrong: The loss tends to 0 and ‖w‖ tends to a finite limit
        note: With finite weights no predicted probability reaches 1, so the loss stays above 0.
      - wrong: The weights freeze once all points are classified correctly
        note: That is the perceptron. Log loss has a non-zero gradient even on correct points.
      - right: The loss tends to 0 and ‖w‖ grows without bound
      - wrong: The loss settles in a local minimum above 0
        note: The loss is convex, and scaling up any separating weights lowers it further.
    explanation: >-
      On separable data, scaling up a separating model keeps lowering the log loss, so no finite
      minimiser exists. The predictions approach 0 and 1 as ‖w‖ grows. Convexity rules out bad local
      minima but does not promise that a minimum is reached. An L2 penalty keeps the weights finite.

  - id: logistic-regression-name-the-squash
    kind: text
    difficulty: easy
    tags: [logistic-regression.probability-output]
    prompt: Which function, 1/(1 + exp(−z)), turns a real-valued score z into a probability?
    answer:
      - sigmoid
      - sigmoid function
      - logistic
      - logistic function
      - logistic sigmoid
      - logistic sigmoid function
      - standard logistic function
      - sigmoid activation
      - sigmoid activation function
      - sigmoid curve
      - logistic curve
      - expit
      - inverse logit
      - inverse logit function
      - expit function
      - standard logistic
      - sigmoidal function
      - sigmoid (logistic) function
      - logistic (sigmoid) function
    explanation: >-
      The sigmoid, or logistic function, maps any real score to a value strictly between 0 and 1. It
      equals 0.5 at z = 0, and approaches 0 and 1 without reaching them.

  - id: logistic-regression-predict-a-probability
    kind: number
    difficulty: medium
    tags: [logistic-regression.probability-output]
    variables:
      w1: [0.5, 1.5, 2]
      w2: [-2, -1, -0.5]
      b: [-1, -0.5, 0.5, 1]
      x1: 1..4
      x2: 1..4
    let:
      z: w1 * x1 + w2 * x2 + b
      p: 1 / (1 + exp(-z))
    where:
      - abs(z) >= 0.5
      - abs(z) <= 2.5
    prompt: >-
      A logistic regression has weights (<<w1>>, <<w2>>) and bias <<b>>. What probability of the
      positive class does it give the input (<<x1>>, <<x2>>), to two decimals?
    answer: <<p:2>>
    tolerance: 0.01
    explanation: >-
      The score is z = <<z>>, so the probability is 1/(1 + exp(<<-z>>)) = <<p:2>>. The score comes
      from <<w1>> × <<x1>> − <<-w2>> × <<x2>> <<b:+>>. A positive score gives a probability above
      0.5, and a negative score one below it.

  - id: logistic-regression-odds-ratio
    difficulty: medium
    tags: [logistic-regression.probability-output]
    variables:
      k: 2..4
      p: [0.2, 0.24, 0.3, 0.32, 0.4, 0.45]
    let:
      new: k * p / (k * p + 1 - p)
    where:
      - k * p < 1
      - abs(k * p - k / (k + 1)) > 0.03
    prompt: >-
      In a logistic regression, one feature has the coefficient ln <<k>>. A case has predicted
      probability <<p>>. If that feature rises by 1 and the others stay fixed, what is the new
      probability, to two decimals?
    options:
      - wrong: <<k / (k + 1):2>>
        note: This is the sigmoid of the coefficient alone, as if the case had started at 0.5.
      - right: <<new:2>>
      - wrong: <<k * p:2>>
        note: This multiplies the probability by <<k>>. It is the odds that are multiplied.
      - wrong: <<k * p / (1 + k * p):2>>
        note: This uses the starting probability as if it were the starting odds.
    explanation: >-
      The odds are multiplied by <<k>>, from <<p>>/<<1 - p>> to <<k * p>>/<<1 - p>>, which is a
      probability of <<new:2>>. Adding ln <<k>> to the log-odds scales the odds, and odds of a/b
      mean a probability of a/(a + b).

  - id: logistic-regression-move-the-threshold
    difficulty: medium
    tags: [logistic-regression.decision-boundary, logistic-regression.probability-output]
    prompt: >-
      A logistic regression on raw features x₁ and x₂ predicts positive when p ≥ 0.5. You raise the
      threshold to 0.8 without retraining. What happens to the decision boundary in the (x₁, x₂)
      plane?
    options:
      - wrong: It stays put, as the weights are the same
        note: Points with p between 0.5 and 0.8 change class, so the boundary has moved.
      - wrong: It bends into an S-shaped curve
        note: The probability is S-shaped along w, but each of its contours is straight.
      - right: It moves to a parallel straight line
      - wrong: It rotates about a point on the old line
        note: Its direction is set by w, which has not changed.
    explanation: >-
      The boundary moves from w·x + b = 0 to w·x + b = ln 4, a parallel line. The sigmoid is
      increasing, so any threshold on the probability is a threshold on the linear score. The
      positive region shrinks.

  - id: logistic-regression-mean-log-loss
    difficulty: medium
    tags: [logistic-regression.log-loss]
    variables:
      p: [0.6, 0.7, 0.8, 0.9]
      s: [0.2, 0.3, 0.4, 0.6, 0.7]
    let:
      loss: -(ln(p) + ln(1 - s)) / 2
    where:
      - abs(ln(p) + 2 * ln(1 - s) - ln(s)) > 0.06
    prompt: >-
      A model gives P(y = 1) = <<p>> to an example labelled 1, and P(y = 1) = <<s>> to an example
      labelled 0. What is the mean log loss over the two, using natural logs, to two decimals?
    options:
      - wrong: <<-(ln(p) + ln(s)) / 2:2>>
        note: >-
          For the example labelled 0, the loss uses 1 − <<s>>, the probability of its true class.
      - wrong: <<((1 - p)^2 + s^2) / 2:2>>
        note: This is the mean squared error, or Brier score.
      - wrong: <<2 * loss:2>>
        note: This is the sum of the two losses, not their mean.
      - right: <<loss:2>>
    explanation: >-
      The mean loss is −(ln <<p>> + ln <<1 - s>>)/2 = <<loss:2>>. Log loss, or binary cross-entropy,
      charges each example minus the log of the probability given to its true class.

  - id: logistic-regression-costliest-prediction
    difficulty: medium
    tags: [logistic-regression.log-loss]
    prompt: >-
      Each option gives a true label y and a predicted probability p that y = 1. Which has the
      largest binary cross-entropy (log loss)?
    options:
      - right: y = 0, p = 0.95
      - wrong: y = 1, p = 0.20
        note: The true class gets 0.20, for a loss of 1.61.
      - wrong: y = 1, p = 0.50
        note: An undecided prediction costs ln 2, about 0.69.
      - wrong: y = 0, p = 0.01
        note: The true class gets 0.99, so the loss is almost zero.
    explanation: >-
      Log loss is largest where the true class gets the least probability, here 1 − 0.95 = 0.05.
      That costs −ln 0.05 ≈ 3.0. The loss grows without bound as a wrong prediction becomes more
      confident.

  - id: logistic-regression-one-gradient-step
    kind: number
    difficulty: medium
    tags: [logistic-regression.log-loss]
    variables:
      eta: [0.1, 0.2, 0.4]
      a: 1..8
      b: 1..8
    where:
      - abs(a - b) >= 2
    prompt: >-
      A logistic regression with no bias has one weight, w = 0. You take one gradient-descent step
      with learning rate <<eta>> on the summed log loss (natural logs) of two examples: x = <<a>>
      with y = 1, and x = <<b>> with y = 0. What is the new w, to two decimals?
    answer: <<eta * (a - b) / 2:2>>
    tolerance: 0.005
    explanation: >-
      The gradient is Σ(p − y)x = <<(b - a) / 2>>, so w becomes 0 − <<eta>> × <<(b - a) / 2:()>> =
      <<eta * (a - b) / 2:2>>. At w = 0 both predictions are p = 0.5, so the two terms are −0.5 ×
      <<a>> and 0.5 × <<b>>.

  - id: logistic-regression-why-not-squared-error
    kind: card
    difficulty: medium
    tags: [logistic-regression.convexity, logistic-regression.log-loss]
    prompt: >-
      Why is logistic regression trained with log loss rather than with the squared error of its
      predicted probabilities?
    answer: >-
      Log loss is the negative log-likelihood and is convex in the weights. Squared error after a
      sigmoid is not convex, and its gradient almost vanishes on confidently wrong predictions.
    explanation: >-
      With log loss, the gradient with respect to the score is p − y, which stays large when the
      model is badly wrong.

  - id: logistic-regression-what-convexity-gives
    kind: multi
    difficulty: medium
    tags: [logistic-regression.convexity]
    prompt: >-
      The log loss of unpenalised logistic regression is convex in the weights. Which statements
      follow from this?
    options:
      - wrong: There is exactly one best weight vector
        note: Duplicate features give many, and separable data gives none.
      - wrong: The best weights have a closed-form formula
        note: The equations are non-linear in the weights, and are solved by iteration.
      - right: Any local minimum is also a global minimum
      - wrong: Gradient descent converges for any step size
        note: Too large a step can overshoot and oscillate, even on a convex loss.
    explanation: >-
      Convexity means that there are no bad local minima to get stuck in. It does not promise that a
      minimum exists, that it is unique, or that every optimiser setting will reach it.

  - id: logistic-regression-when-softmax-fits
    difficulty: easy
    tags: [logistic-regression.softmax-regression]
    prompt: Which task suits a single softmax (multinomial logistic) regression?
    options:
      - wrong: Tagging a film with all the genres, out of six, that apply
        note: Softmax makes classes compete for a total of 1. Use one sigmoid for each tag.
      - wrong: Finding six groups that the films in an unlabelled set fall into
        note: That is clustering. Softmax regression needs labelled examples.
      - wrong: Predicting six separate measurements of a plant
        note: Those are real-valued targets, not class probabilities.
      - right: Naming the one language, out of six, that a message is written in
    explanation: >-
      Softmax regression is for multiclass problems in which each example has exactly one class. It
      learns one linear score for each class, and turns the scores into probabilities that sum to 1.

  - id: logistic-regression-two-class-softmax
    difficulty: medium
    tags: [logistic-regression.softmax-regression]
    prompt: >-
      A two-class softmax regression has no biases. Class A has weights (3, 1) and class B has (1,
      2). Which weights w make the sigmoid model σ(w·x) give the same P(A | x) for every x?
    options:
      - wrong: (3, 1)
        note: Class A's own weights would do if class B's were zero.
      - right: (2, −1)
      - wrong: (1, −0.5)
        note: Halving the difference keeps the boundary but changes the probabilities.
      - wrong: (−2, 1)
        note: These give the probability of class B.
    explanation: >-
      Two-class softmax is a sigmoid of the difference in scores, so w = (3, 1) − (1, 2) = (2, −1).
      To see it, divide the top and bottom of exp(a)/(exp(a) + exp(b)) by exp(a), which gives 1/(1 +
      exp(−(a − b))).

  - id: logistic-regression-change-the-scores
    kind: multi
    difficulty: medium
    tags: [logistic-regression.softmax-normalization]
    prompt: >-
      A softmax turns the scores (1, 2, 4) into probabilities. Which changes to the scores leave all
      three probabilities the same?
    options:
      - right: Subtracting the largest score from each
      - wrong: Multiplying each score by 2
        note: That doubles the gaps, so the top class gains probability.
      - right: Adding 10 to each score
      - wrong: Dividing each score by their sum
        note: That narrows the gaps, so the probabilities become more even.
    explanation: >-
      Softmax depends only on the differences between scores, so a common shift changes nothing. The
      shift multiplies every exponential by one factor, which cancels. Subtracting the largest score
      is the usual guard against overflow.

  - id: logistic-regression-how-ovr-works
    kind: card
    difficulty: easy
    tags: [logistic-regression.one-vs-rest]
    prompt: >-
      How does one-versus-rest (OvR) build a classifier for K classes out of binary models, and how
      does it predict?
    answer: >-
      It trains K models, each separating one class from all the others together. A new example gets
      the class whose model gives the highest score.
    explanation: The models are trained separately, so their raw probabilities need not sum to 1.

  - id: logistic-regression-rest-outnumbers
    difficulty: medium
    tags: [logistic-regression.one-vs-rest]
    variables:
      k: 4..9
      n: 50..120 step 10
    prompt: >-
      A training set has <<k>> classes with <<n>> examples each. Under one-versus-rest, how many
      binary models are trained, and how many negative examples does each one see?
    options:
      - wrong: <<k - 1>> models, <<(k - 1) * n>> negatives each
        note: Every class gets its own model, including the last.
      - wrong: <<k>> models, <<n>> negatives each
        note: The negatives are all the other classes together, not only one.
      - wrong: <<k * (k - 1) / 2>> models, <<n>> negatives each
        note: That is one-versus-one, with a model for each pair.
      - right: <<k>> models, <<(k - 1) * n>> negatives each
    explanation: >-
      There is one model per class, and each sees the other classes' <<k - 1>> × <<n>> =
      <<(k - 1) * n>> examples as negatives. With only <<n>> positives, each binary problem is
      imbalanced even though the classes are the same size.

  - id: logistic-regression-pairwise-cost
    difficulty: medium
    tags: [logistic-regression.one-vs-one, logistic-regression.one-vs-rest]
    prompt: >-
      A binary learner takes time proportional to the square of its number of training rows. With 10
      classes of equal size, what is the total training time of one-versus-one divided by that of
      one-versus-rest?
    options:
      - wrong: '0.90'
        note: That would be the ratio if time grew linearly with the rows.
      - wrong: '4.50'
        note: This compares the model counts, 45 and 10, and ignores the smaller training sets.
      - wrong: '0.04'
        note: This compares one model of each kind, and ignores how many there are.
      - right: '0.18'
    explanation: >-
      One-versus-one costs 45 × (n/5)² = 1.8n² against 10n² for one-versus-rest, a ratio of 0.18.
      Each of its 45 models sees two classes, a fifth of the n rows. Many small problems can be
      cheaper than a few large ones.

  - id: logistic-regression-how-ovo-predicts
    kind: card
    difficulty: easy
    tags: [logistic-regression.one-vs-one]
    prompt: How does a one-versus-one (OvO) classifier choose a class, and how can a tie arise?
    answer: >-
      Each pairwise model votes for one of its two classes, and the class with the most votes wins.
      Votes can tie, as when A beats B, B beats C and C beats A.
    explanation: Ties are commonly broken by the models' confidence scores.

  - id: logistic-regression-score-equations
    kind: multi
    difficulty: hard
    tags: [logistic-regression.log-loss, logistic-regression.probability-output]
    prompt: >-
      A logistic regression $p_i = \sigma(b + w^\top x_i)$ is fitted to labels $y_i \in \{0, 1\}$ by
      minimising the summed log loss plus $\lambda \|w\|^2$, with $\lambda > 0$. The intercept $b$
      is not penalised, and both classes occur. Which statements must hold at the optimum?
    options:
      - right: $\sum_i (y_i - p_i) x_i = 2 \lambda w$
      - wrong: $\sum_i (y_i - p_i) x_i = 0$
        note: >-
          That is the condition with no penalty. Here the residuals must balance the penalty's
          gradient.
      - wrong: As many rows have $p_i > 0.5$ as have $y_i = 1$
        note: The probabilities add up to that count, yet all of them may be below 0.5.
      - right: $\|w\|$ is finite, even if the classes are separable
      - right: $\sum_i p_i = \sum_i y_i$
    explanation: >-
      The derivative in b is Σ(p − y), and the gradient in w is Σ(p − y)x + 2λw, and both must
      vanish. So the mean prediction equals the share of positives. The penalty grows without limit,
      which keeps w finite.

  - id: logistic-regression-omitted-feature
    difficulty: hard
    tags: [logistic-regression.probability-output]
    prompt: >-
      Binary features $X$ and $Z$ are independent, and each is 1 with probability $\frac{1}{2}$. The
      labels follow $P(Y = 1 \mid X, Z) = \sigma(-\ln 9 + X \ln 9 + Z \ln 9)$, where $\sigma(t) =
      1/(1 + e^{-t})$. An analyst who never sees $Z$ fits $P(Y = 1 \mid X) = \sigma(b + wX)$ by
      maximum likelihood, with no penalty and unlimited data. What odds ratio $e^w$ does the analyst
      obtain for $X$, to two decimals?
    options:
      - right: '5.44'
      - wrong: '9.00'
        note: Dropping an independent feature spares a linear slope, but not an odds ratio.
      - wrong: '2.33'
        note: That is the ratio of probabilities, 0.7/0.3.
      - wrong: '3.00'
        note: That halves the coefficient, but it is probabilities that are averaged.
    explanation: >-
      The fit matches the probabilities averaged over Z. These are (0.1 + 0.5)/2 = 0.3 at X = 0 and
      (0.5 + 0.9)/2 = 0.7 at X = 1. The odds ratio is (7/3)² ≈ 5.44, though there is no confounding.

  - id: logistic-regression-when-a-minimum-exists
    kind: multi
    difficulty: hard
    tags: [logistic-regression.convexity]
    prompt: >-
      The model $P(y = 1 \mid x) = \sigma(b + wx)$, with scalar $x$ and free $b, w \in \mathbb{R}$,
      is fitted by minimising the unpenalised log loss $-\sum_i [y_i \ln p_i + (1 - y_i) \ln(1 -
      p_i)]$. Each option lists the inputs of the negative examples and of the positive examples in
      one training set; a value listed under both is two examples. For which training sets is the
      infimum of the loss attained at a finite $(b, w)$?
    options:
      - right: 'Negative: 1. Positive: 1'
      - right: 'Negative: 0, 2. Positive: 1, 9'
      - wrong: 'Negative: 1. Positive: 1, 5'
        note: The tie stays at ½ while the point at 5 keeps improving as w grows.
      - right: 'Negative: 0, 2. Positive: 1'
      - wrong: 'Negative: 0, 1. Positive: 1, 2'
        note: With b = −w, growing w fixes the tied pair at ½ and improves the rest for ever.
    explanation: >-
      The minimum is missed exactly when some direction improves one margin and harms none. That
      includes separation with ties on the boundary. A lone tied pair attains its minimum along the
      whole line b + w = 0.

  - id: logistic-regression-duplicate-under-ridge
    difficulty: hard
    tags: [logistic-regression.log-loss]
    prompt: >-
      Model A is a logistic regression on one feature $x$, minimising $L(b + wx) + \lambda w^2$,
      where $L$ is the summed log loss and $\lambda = 12$. Model B uses the same rows, each repeated
      twice, and has the three features $(x, x, 2x)$. It minimises its own summed log loss plus
      $\mu(w_1^2 + w_2^2 + w_3^2)$. Neither intercept is penalised, and A's fitted $w$ is not zero.
      For which $\mu$ do the two models predict the same probabilities?
    options:
      - wrong: '96'
        note: That adds the scales 1 + 1 + 2, but it is their squares that add.
      - wrong: '72'
        note: That allows for the features but not for the repeated rows.
      - wrong: '36'
        note: Doubling the rows doubles the loss, so it calls for more penalty, not less.
      - right: '144'
    explanation: >-
      B's effective weight is w = w₁ + w₂ + 2w₃, and the cheapest way to reach it has squared norm
      w²/6. So B minimises 2L + μw²/6, or L + μw²/12. Matching λ = 12 gives μ = 144.

  - id: logistic-regression-softmax-regions
    kind: multi
    difficulty: hard
    tags: [logistic-regression.softmax-regression]
    prompt: >-
      A three-class softmax regression has scores $z_k = w_k^\top x + b_k$ for $x \in \mathbb{R}^d$,
      and probabilities $p_k = e^{z_k} / \sum_j e^{z_j}$. It is trained to the global minimum of the
      summed cross-entropy plus $\lambda \sum_k \|w_k\|^2$, with $\lambda > 0$. The biases are not
      penalised, and all three classes occur in the training set. Which statements hold for every
      such training set and every $\lambda$?
    options:
      - wrong: Along any straight line in input space, p₁ is monotonic
        note: A middle class rises and then falls.
      - right: The set of inputs where p₁ ≥ 0.8 is convex
      - wrong: The set of inputs where p₁ ≤ 0.2 is convex
        note: A middle class on a line is unlikely on both sides and likely between.
      - right: The three weight vectors sum to zero
      - wrong: The three biases must sum to zero
        note: A common shift of the biases changes neither the loss nor the penalty.
    explanation: >-
      A common shift of the weights leaves the loss alone, so the penalty centres them at zero. Also
      ln p₁ is linear minus log-sum-exp, which is concave. Its upper level sets are convex, but its
      lower ones need not be.

  - id: logistic-regression-gaussian-boundary-shift
    kind: number
    difficulty: hard
    tags: [logistic-regression.decision-boundary]
    prompt: >-
      Given y = 1, x is normal with mean 3 and variance 4. Given y = 0, it is normal with mean −1
      and variance 4. P(y = 1) = 0.2. An unpenalised logistic regression with an intercept is fitted
      to unlimited data. At what x does it output 0.8? Give two decimals.
    answer: 3.77
    tolerance: 0.01
    explanation: >-
      The true log odds are linear, so the fit recovers them. They are ln(¼) + [(x + 1)² − (x −
      3)²]/8 = x − 1 − ln 4. Setting this to ln 4 gives x = 1 + 2 ln 4 ≈ 3.77.

  - id: logistic-regression-shape-of-the-weights
    difficulty: easy
    tags: [logistic-regression.softmax-regression]
    prompt: |-
      `X` has 90 rows and 5 columns, and `y` has 3 classes. Which shape results?

      ```python
      m = LogisticRegression().fit(X, y)
      print(m.coef_.shape)
      ```
    options:
      - wrong: '`(3, 6)`'
        note: The intercepts are kept apart, in `intercept_`.
      - wrong: '`(1, 6)`'
        note: Each of the three classes has its own weights, and the intercepts are kept apart.
      - wrong: '`(1, 5)`'
        note: One weight vector is enough only for two classes.
      - right: '`(3, 5)`'
    explanation: >-
      Softmax regression has a row of weights for each class and a column for each feature. The
      number of training rows does not affect the number of parameters.

  - id: logistic-regression-softmax-on-the-wrong-axis
    kind: number
    difficulty: hard
    tags: [logistic-regression.softmax-normalization]
    prompt: |-
      Rows are examples and columns are classes. What does this attempt at a softmax print?

      ```python
      z = np.log([[1, 3],
                  [1, 1]])
      e = np.exp(z)
      p = e / e.sum(axis=1)
      print(p[0, 1].round(2))
      ```
    answer: 1.5
    explanation: >-
      The row sums (4, 2) have shape (2,), so they broadcast across the columns: the first row
      becomes 1/4 and 3/2. With `keepdims=True` each row is divided by its own sum. The bug is
      silent here because the array is square.

  - id: logistic-regression-weights-from-the-curve
    difficulty: medium
    tags: [logistic-regression.probability-output]
    prompt: >-
      This is the curve of a logistic model, P(y = 1) = σ(wx + b). What are its parameters?

      ![An S-shaped curve of predicted probability against x](figures/logistic-curve.png)
    options:
      - wrong: w = 2, b = −6
        note: That crosses 0.5 at the same place, but rises with x.
      - wrong: w = −2, b = −6
        note: That falls, but crosses 0.5 at x = −3.
      - right: w = −2, b = 6
      - wrong: w = 2, b = 6
        note: That rises, and crosses 0.5 at x = −3.
    explanation: >-
      The curve falls, so w is negative, and it crosses 0.5 at x = 3, so 3w + b = 0. The size of w
      sets the steepness: the slope at the midpoint is w/4.

  - id: logistic-regression-read-the-reliability-diagram
    kind: number
    difficulty: easy
    tags: [logistic-regression.probability-output]
    prompt: >-
      This is a classifier's reliability diagram. Of 200 cases to which it gives a probability of
      0.9, about how many are positive?

      ![Observed share of positives against predicted probability, with a dashed
      diagonal](figures/reliability.png)
    answer: 140
    tolerance: 4
    explanation: >-
      At a predicted 0.9 the observed share is 0.7, so about 140 of the 200 are positive. A
      calibrated model would follow the diagonal and give 180. This one is overconfident at both
      ends.
