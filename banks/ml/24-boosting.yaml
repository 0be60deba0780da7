topic: boosting
name: Boosting
area: Classifiers, ensembles and graphical models
aliases:
  - adaboost
  - gradient boosting
  - gbm
  - gbdt
  - xgboost
questions:
  - id: boosting-between-rounds
    difficulty: easy
    tags: [boosting.adaboost-reweighting]
    prompt: After a round of AdaBoost, which training examples gain weight?
    options:
      - wrong: Those that the latest learner classified correctly
        note: They lose weight, since they need less attention from the next learner.
      - wrong: Those that belong to the smaller class
        note: The update looks at mistakes, not at class sizes.
      - right: Those that the latest learner misclassified
      - wrong: Those that the whole ensemble so far misclassifies
        note: Each update uses the newest learner's mistakes, even where the ensemble is right.
    explanation: >-
      AdaBoost raises the weights of the examples that the newest learner got wrong. The next
      learner minimises weighted error, so it is pushed to get those examples right.

  - id: boosting-new-weight
    difficulty: medium
    tags: [boosting.adaboost-reweighting]
    variables:
      n: [8, 10, 12, 16, 20]
      k: 2..5
    let:
      r: sqrt((n - k) / k)
    where:
      - 3 * k <= n
    prompt: >-
      AdaBoost starts with <<n>> equally weighted examples, and its first stump misclassifies <<k>>.
      With α = ½ ln((1 − ε)/ε), weights are multiplied by exp(α) if wrong and exp(−α) if right, then
      normalised to sum to 1. What does each misclassified example now weigh?
    options:
      - wrong: <<1 / (2 * (n - k)):3>>
        note: This is the new weight of each correctly classified example.
      - wrong: <<r / n:3>>
        note: This is the weight before normalising.
      - wrong: <<r / (k * r + n - k):3>>
        note: This raises the wrong examples by exp(α) but forgets to lower the right ones.
      - right: <<1 / (2 * k):3>>
    explanation: >-
      The update leaves the misclassified examples with half the total weight, so each has 0.5/<<k>>
      ≈ <<1 / (2 * k):3>>. Here ε = <<k>>/<<n>> and exp(α) ≈ <<r:3>>. Before normalising, the wrong
      and the right examples each total √(ε(1 − ε)) ≈ <<k * r / n:3>>.

  - id: boosting-label-noise
    kind: card
    difficulty: medium
    tags: [boosting.adaboost-reweighting]
    prompt: Why is AdaBoost sensitive to mislabelled training examples?
    answer: >-
      A mislabelled example keeps being misclassified, so its weight is multiplied up round after
      round. Later learners then concentrate on fitting the noise, as the exponential loss punishes
      large mistakes very heavily.
    explanation: >-
      A loss that grows more slowly, such as the logistic loss, is more tolerant of wrong labels.

  - id: boosting-learner-weight
    kind: number
    difficulty: medium
    tags: [boosting.adaboost-alpha]
    variables:
      a: [0.05, 0.1, 0.15]
      b: [0.05, 0.1, 0.2, 0.25]
    let:
      err: a + b
      alpha: ln((1 - err) / err) / 2
    where:
      - err != 0.2
    prompt: >-
      In a round of AdaBoost the 10 example weights sum to 1. The stump misclassifies two examples,
      of weights <<a>> and <<b>>. Using α = ½ ln((1 − ε)/ε), what is the stump's vote α, to two
      decimals?
    answer: <<alpha:2>>
    tolerance: 0.01
    explanation: >-
      The weighted error is ε = <<a>> + <<b>> = <<err>>, so α = ½ ln(<<1 - err>>/<<err>>) ≈
      <<alpha:2>>. The error adds up the weights of the mistakes. It is not the plain share of
      examples missed, 2/10.

  - id: boosting-one-against-two
    difficulty: medium
    tags: [boosting.adaboost-alpha]
    prompt: >-
      Three AdaBoost stumps had weighted errors of 0.1, 0.3 and 0.3, and vote with α = ½ ln((1 −
      ε)/ε). On a new input the first says +1 and the other two say −1. What is the ensemble's score
      Σαh(x)?
    options:
      - wrong: '−1.00'
        note: This is the unweighted sum of the votes.
      - wrong: '+0.67'
        note: This subtracts one of the two dissenting votes, but both count.
      - wrong: '−0.50'
        note: This weights the votes by accuracy, 1 − ε, instead of by α.
      - right: '+0.25'
    explanation: >-
      The score is ½ ln 9 − 2 × ½ ln(7/3) ≈ 1.099 − 0.847 ≈ +0.25, so the ensemble predicts +1. The
      weight grows with the log-odds of being right, so one accurate stump can outvote two mediocre
      ones.

  - id: boosting-alpha-around-chance
    kind: multi
    difficulty: medium
    tags: [boosting.alpha-sign]
    prompt: >-
      Two-class AdaBoost gives a learner with weighted error ε the vote α = ½ ln((1 − ε)/ε). Which
      statements follow?
    options:
      - right: A learner with ε = 0.5 has no say in the result
      - right: α grows without limit as ε approaches 0
      - wrong: α lies between 0 and 1 whenever ε < 0.5
        note: 'It is not a probability: ε = 0.05 gives α ≈ 1.47.'
      - right: Errors of 0.2 and 0.8 give votes of equal size and opposite sign
      - wrong: Halving ε doubles α
        note: The relation is logarithmic. Going from 0.2 to 0.1 takes α from 0.69 to 1.10.
    explanation: >-
      The vote is half the log-odds of being right: positive below ε = 0.5, zero there and negative
      above. Swapping ε for 1 − ε inverts the ratio, which flips the sign of its logarithm.

  - id: boosting-worse-than-chance
    difficulty: medium
    tags: [boosting.alpha-sign]
    prompt: >-
      A binary classifier with weighted error 0.9 is added to an AdaBoost ensemble, using α = ½
      ln((1 − ε)/ε) with no early stop. How does it act in the final vote?
    options:
      - wrong: Like itself, but with a small positive vote
        note: The ratio 0.1/0.9 is below 1, so its logarithm is negative.
      - right: Like its opposite, a classifier with error 0.1
      - wrong: Like itself, with a large positive vote
        note: Examples gain weight from errors, but learners do not.
      - wrong: Like a coin toss, with no effect on the result
        note: That is a learner with error 0.5. Being reliably wrong is informative.
    explanation: >-
      Its vote is α ≈ −1.10, and a negative vote reverses its predictions. With two classes, a
      learner that is wrong 90% of the time is right 90% of the time when flipped. In practice, most
      implementations stop before accepting one.

  - id: boosting-stumps-underfit
    difficulty: medium
    tags: [boosting.bias-reduction]
    prompt: >-
      A single decision stump underfits a data set badly. Why does boosting stumps usually help more
      than bagging them?
    options:
      - wrong: Each new stump discards the noisiest rows, which lowers the noise
        note: Boosting gives more attention to badly fitted rows, not less.
      - right: Each new stump corrects what the others miss, which lowers bias
      - wrong: Each new stump is independent of the others, which lowers variance
        note: Boosted stumps depend on their predecessors, and variance is not the problem here.
      - wrong: Each new stump is grown deeper than the last, which lowers bias
        note: The base learners stay stumps. It is their sum that becomes flexible.
    explanation: >-
      Boosting adds stumps that target the remaining error, so their sum can fit shapes that no
      single stump can. Bagging averages stumps that all attempt the same job, and so keeps most of
      their bias.

  - id: boosting-against-bagging
    kind: multi
    difficulty: easy
    tags: [boosting.bias-reduction]
    prompt: Which statements are typically true of boosted trees but not of a random forest?
    options:
      - wrong: The prediction combines the outputs of many trees
        note: That is true of both methods.
      - wrong: The trees can handle regression as well as classes
        note: Both methods can do either task.
      - right: The trees have to be trained one after another
      - right: The trees are shallow, and each underfits alone
      - right: Adding too many trees can cause overfitting
    explanation: >-
      Boosting builds weak trees in sequence to cut bias, while a forest averages deep, separately
      grown trees to cut variance. Each boosting round fits the training data more closely, so the
      number of rounds needs tuning.

  - id: boosting-name-the-target
    kind: text
    difficulty: easy
    tags: [boosting.gradient-boosting]
    prompt: >-
      In gradient boosting with squared-error loss, each new tree is fitted to which quantities,
      left over by the current model?
    answer:
      - residuals
      - residual errors
      - pseudo-residuals
      - errors
      - prediction errors
      - negative gradients
      - negative gradient of the loss
      - negative gradient of the loss function
      - current residuals
      - residual values
      - model's residuals
      - residuals of the current model
      - remaining errors
      - residuals (errors)
    explanation: >-
      Each tree is fitted to the residuals, the targets minus the current predictions. For the loss
      ½(y − F)² these equal the negative gradient, which is what gradient boosting fits for any
      loss.

  - id: boosting-absolute-loss-targets
    difficulty: medium
    tags: [boosting.gradient-boosting]
    prompt: >-
      Gradient boosting uses the absolute loss |y − F|. Three rows have targets y = 3, 10 and 40,
      and current predictions F = 5, 9 and 20. Which pseudo-residuals is the next tree fitted to?
    options:
      - wrong: 2, 1, 20
        note: These are the losses. The tree needs the direction in which each loss falls.
      - wrong: '−2, 1, 20'
        note: >-
          These are the plain residuals, which are the negative gradient of half the squared loss.
      - right: '−1, 1, 1'
      - wrong: 1, −1, −1
        note: This is the gradient itself. Following it would increase the loss.
    explanation: >-
      The negative gradient of |y − F| is the sign of y − F, which gives −1, 1 and 1. The row that
      is off by 20 pulls no harder than the one off by 1, which makes this loss robust to outliers.

  - id: boosting-xgboost-additions
    kind: card
    difficulty: easy
    tags: [boosting.xgboost]
    prompt: >-
      Name two ways in which XGBoost's training objective goes beyond that of classic gradient
      boosting.
    answer: >-
      It adds an explicit penalty on each tree, for its number of leaves and the size of its leaf
      values. It also scores candidate splits with a second-order approximation of the loss, using
      Hessians as well as gradients.
    explanation: >-
      The penalty is γT + ½λΣw² for a tree with T leaves of values w, so a split must gain more than
      γ to be kept. Shrinkage and Newton steps for leaf values are older ideas; XGBoost puts the
      penalty and the curvature into the split score itself.

  - id: boosting-xgboost-leaf
    kind: number
    difficulty: medium
    tags: [boosting.xgboost]
    variables:
      r1: 2..9
      r2: -4..-1
      r3: 3..12
      lam: [1, 2, 5]
    let:
      s: r1 + r2 + r3
    where:
      - s >= 3
    prompt: >-
      XGBoost uses the loss ½(y − F)² and the penalty ½λw² on each leaf value w, with λ = <<lam>>
      and no L1 term. A leaf holds three rows whose residuals y − F are <<r1>>, <<r2>> and <<r3>>.
      What is its optimal value, before any learning rate? Give two decimals.
    answer: <<s / (3 + lam):2>>
    tolerance: 0.01
    explanation: >-
      The best leaf value is −G/(H + λ) = <<s>>/(3 + <<lam>>) ≈ <<s / (3 + lam):2>>. Each row has
      gradient F − y and second derivative 1, so G = <<-s>> and H = 3. The penalty shrinks the value
      below the mean residual, <<s / 3:2>>.

  - id: boosting-smaller-steps
    difficulty: easy
    tags: [boosting.shrinkage]
    prompt: >-
      You cut a gradient-boosted model's learning rate from 0.1 to 0.01. What is usually needed to
      reach the same training loss?
    options:
      - wrong: About a tenth as many trees
        note: Each tree now contributes less, so fewer trees would underfit.
      - right: About ten times as many trees
      - wrong: About a tenth as many rows
        note: The number of rows does not set how far each tree moves the predictions.
      - wrong: About the same number of trees
        note: With steps a tenth as long, the same number of trees covers much less ground.
    explanation: >-
      The learning rate scales each tree's contribution, so a tenth of the rate needs roughly ten
      times the trees. The many small steps often generalise better, at the cost of time.

  - id: boosting-residual-after-rounds
    difficulty: medium
    tags: [boosting.shrinkage, boosting.gradient-boosting]
    variables:
      r: [20, 40, 50, 80]
      rate: [0.1, 0.2, 0.3]
      m: [2, 3]
    prompt: >-
      In gradient boosting with squared loss, one row starts with a residual of <<r>>. Every tree
      fits the current residuals exactly and is added with learning rate <<rate>>. What is the row's
      residual after <<m>> trees?
    options:
      - wrong: <<r * (1 - rate * m):2>>
        note: >-
          This removes the same amount each round. Later trees fit a residual that has already
          shrunk.
      - right: <<r * (1 - rate)^m:2>>
      - wrong: <<r * rate^m:2>>
        note: The learning rate is the share removed in each round, not the share kept.
      - wrong: <<r - r * (1 - rate)^m:2>>
        note: This is how far the prediction has moved, not the error that is left.
    explanation: >-
      Each round keeps <<1 - rate>> of the residual, so <<m>> rounds take <<r>> to
      <<r * (1 - rate)^m:2>>. A tree predicts the whole current residual, but only <<rate>> of that
      is added. The error therefore falls geometrically.

  - id: boosting-when-to-stop
    kind: card
    difficulty: easy
    tags: [boosting.shrinkage]
    prompt: How does early stopping choose the number of trees in gradient boosting?
    answer: >-
      It tracks the loss on a validation set as trees are added, and stops once that has not
      improved for a set number of rounds, keeping the best round. Training loss cannot be used, as
      it keeps falling while the model overfits.
    explanation: >-
      A common recipe is to fix a small learning rate, allow plenty of rounds and let early stopping
      end the run.

  - id: boosting-same-stump-again
    kind: number
    difficulty: hard
    tags: [boosting.adaboost-reweighting, boosting.alpha-sign]
    prompt: >-
      In round $t$ of AdaBoost, the stump $h_t$ has weighted error $\varepsilon_t = 0.2$ and gets
      the vote $\alpha_t = \frac{1}{2} \ln((1 - \varepsilon_t)/\varepsilon_t)$. Each weight is
      multiplied by $\exp(-\alpha_t y_i h_t(x_i))$, and the weights are normalised. A second stump
      $g$ errs on examples that held 0.05 of the old weight among those that $h_t$ got wrong, and
      0.24 among those that it got right. What is the weighted error of $g$ under the new weights?
      Give three decimals.
    answer: '0.275'
    tolerance: 0.0005
    explanation: >-
      After the update, the examples that the first stump got wrong hold half of the weight, and the
      rest hold the other half. The second stump errs on 0.05/0.2 of the first half and 0.24/0.8 of
      the second, for 0.125 + 0.15.

  - id: boosting-rounds-to-zero-error
    kind: number
    difficulty: hard
    tags: [boosting.adaboost-alpha, boosting.bias-reduction]
    prompt: >-
      AdaBoost starts from equal weights on $n = 1000$ examples. After $T$ rounds, the share of them
      that it misclassifies is at most $\prod_{t=1}^{T} 2\sqrt{\varepsilon_t (1 - \varepsilon_t)}$,
      where $\varepsilon_t$ is the weighted error in round $t$. Every round has $\varepsilon_t =
      0.2$. What is the smallest $T$ for which this bound guarantees no training errors at all?
    answer: '31'
    explanation: >-
      The training error is a multiple of 1/1000, so it is 0 as soon as the bound is below 1/1000.
      Each round multiplies the bound by 0.8, and 0.8³⁰ ≈ 0.00124 while 0.8³¹ ≈ 0.00099.

  - id: boosting-score-to-probability
    kind: number
    difficulty: hard
    tags: [boosting.adaboost-alpha]
    prompt: >-
      AdaBoost's score $F(x)$ is fitted by minimising the exponential loss $E[e^{-y F(x)}]$, with $y
      = \pm 1$. Suppose that $F$ is the exact minimiser at every input, over all functions. At one
      input $F(x) = \ln 3$. What is $P(y = +1 \mid x)$ there? Give two decimals.
    answer: '0.90'
    tolerance: 0.005
    explanation: >-
      Minimising p·exp(−F) + (1 − p)·exp(F) gives F = ½ ln(p/(1 − p)), which is half the log-odds.
      The odds are therefore exp(2 ln 3) = 9. Putting F straight into a sigmoid would give 0.75.

  - id: boosting-stumps-are-additive
    kind: multi
    difficulty: hard
    tags: [boosting.gradient-boosting, boosting.bias-reduction]
    prompt: >-
      Inputs are uniform on $[-1, 1]^2$. Gradient boosting with squared loss builds $F(x) = \sum_m
      f_m(x)$, where each $f_m$ is a tree with a single split on $x_1$ or $x_2$. For which targets
      can some such sum, with enough trees, bring the mean squared error as close to 0 as you like?
    options:
      - wrong: $(x_1 + x_2)^2$
        note: Expanding it leaves the interaction 2x₁x₂.
      - wrong: $\max(x_1, x_2)$
        note: The effect of one input depends on the value of the other.
      - right: $\ln((2 + x_1)(2 + x_2))$
      - right: $(x_1 + x_2)^2 + (x_1 - x_2)^2$
      - right: $x_1^2 + \sin(5 x_2)$
    explanation: >-
      A sum of stumps has the form g(x₁) + h(x₂), and can approach any such target but no
      interaction. The logarithm of a product splits into a sum, and the cross terms of the two
      squares cancel.

  - id: boosting-split-gain
    kind: number
    difficulty: hard
    tags: [boosting.xgboost]
    prompt: >-
      XGBoost minimises $\sum_i \frac{1}{2} (y_i - F_i - w_{q(i)})^2 + \frac{1}{2} \lambda \sum_j
      w_j^2 + \gamma T$, where row $i$ falls in leaf $q(i)$ and there are $T$ leaves. Let $\lambda =
      1$. A leaf has the residuals $y_i - F_i$ = 4, 5 and −3, and a split would separate −3 from the
      other two. With the best leaf values before and after, below what $\gamma$ does the split
      lower the objective? Give two decimals.
    answer: '11.25'
    tolerance: 0.005
    explanation: >-
      A leaf with residual sum G and n rows lowers the objective by ½G²/(n + λ) at its best value.
      The split gains ½(81/3 + 9/2 − 36/4) = 11.25, and costs γ for the extra leaf.

  - id: boosting-two-rounds-by-hand
    kind: number
    difficulty: medium
    tags: [boosting.gradient-boosting, boosting.shrinkage]
    prompt: |-
      With the default squared loss, what number does this print?

      ```python
      X, y = [[0], [1]], [0, 16]
      m = GradientBoostingRegressor(
          n_estimators=2,
          learning_rate=0.25)
      print(m.fit(X, y).predict([[1]])[0])
      ```
    answer: 11.5
    explanation: >-
      Boosting starts from the mean, 8, and each tree adds a quarter of the remaining residual: 8 +
      2 + 1.5 = 11.5. The trees fit the residuals exactly, so the residual shrinks by a factor of
      0.75 a round.

  - id: boosting-reweight-from-the-plot
    kind: number
    difficulty: hard
    tags: [boosting.adaboost-reweighting]
    prompt: >-
      AdaBoost starts with equal weights on these ten points, and its first stump is the dashed
      line. After reweighting and normalising, what is the total weight of the six points on the
      left? Give two decimals.

      ![Ten circles and triangles on either side of a dashed vertical line](figures/stump.png)
    answer: 0.75
    tolerance: 0.01
    explanation: >-
      The two misclassified points rise to 1/4 each and the other eight fall to 1/16 each, so the
      left side holds 2/4 + 4/16 = 0.75. Reweighting always gives the last learner's mistakes half
      of the total weight.
