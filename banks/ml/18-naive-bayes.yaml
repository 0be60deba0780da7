topic: naive-bayes
name: Naive Bayes
area: Classifiers, ensembles and graphical models
aliases:
  - naive bayes
  - nb
  - naive bayes classifier
  - laplace smoothing
questions:
  - id: naive-bayes-what-is-naive
    difficulty: easy
    tags: [naive-bayes.assumption]
    prompt: Which assumption puts the "naive" in naive Bayes?
    options:
      - wrong: The classes are equally likely before any evidence
        note: Priors can be unequal, and are normally estimated from the class counts.
      - wrong: The features are independent of the class
        note: Then they would say nothing about the class, and there would be nothing to learn.
      - wrong: The features are independent in the pooled data
        note: >-
          Features that each depend on the class are usually correlated once the classes are pooled.
      - right: The features are independent within each class
    explanation: >-
      Naive Bayes assumes that the features are conditionally independent given the class. That lets
      it write P(x | class) as a product of one-feature terms, each easy to estimate.

  - id: naive-bayes-count-parameters
    difficulty: medium
    tags: [naive-bayes.assumption]
    variables:
      d: 4..9
      k: 3..5
    prompt: >-
      A naive Bayes model has <<k>> classes and <<d>> binary features. How many free parameters does
      it have, including the class prior?
    options:
      - wrong: <<k * d + k>>
        note: The class probabilities sum to 1, so one of them is not free.
      - wrong: <<2 * k * d + k>>
        note: >-
          This counts every table entry. Each distribution sums to 1, so one of its entries is not
          free.
      - right: <<k * d + k - 1>>
      - wrong: <<k * 2^d - 1>>
        note: This is the full joint distribution, with no independence assumption.
    explanation: >-
      It needs <<k>> × <<d>> feature probabilities and <<k - 1>> for the prior, <<k * d + k - 1>> in
      all. One number fixes a binary feature's distribution within a class, and the last prior
      follows from the others. The count is linear in the number of features, not exponential.

  - id: naive-bayes-posterior-with-absent-word
    difficulty: medium
    tags: [naive-bayes.decision-rule]
    variables:
      prior: [0.2, 0.3, 0.4]
      a: [0.6, 0.7, 0.8]
      b: [0.1, 0.2, 0.3]
      c: [0.1, 0.2]
      d: [0.4, 0.6]
    let:
      s: prior * a * (1 - b)
      h: (1 - prior) * c * (1 - d)
    prompt: >-
      A Bernoulli naive Bayes filter uses two words, and P(spam) = <<prior>>. "Prize" appears in
      <<100 * a>>% of spam and <<100 * c>>% of other mail; "meeting" in <<100 * b>>% of spam and
      <<100 * d>>% of other mail. An email has "prize" but not "meeting". What is P(spam | email)?
    options:
      - wrong: <<prior * a / (prior * a + (1 - prior) * c):2>>
        note: This ignores the absent word. In the Bernoulli model, absence is evidence too.
      - wrong: <<a * (1 - b) / (a * (1 - b) + c * (1 - d)):2>>
        note: This leaves out the priors, as if half of all mail were spam.
      - wrong: <<s:2>>
        note: >-
          This is the joint score for spam. It still has to be divided by the sum of both scores.
      - right: <<s / (s + h):2>>
    explanation: >-
      The scores are <<s>> for spam and <<h>> for other mail, so the posterior is <<s>>/<<s + h>> ≈
      <<s / (s + h):2>>. Spam scores <<prior>> × <<a>> × <<1 - b>>, and other mail <<1 - prior>> ×
      <<c>> × <<1 - d>>. An absent word contributes 1 minus its probability.

  - id: naive-bayes-drop-the-evidence
    kind: card
    difficulty: easy
    tags: [naive-bayes.decision-rule]
    prompt: Which quantity does naive Bayes maximise to choose a class, and why can it ignore P(x)?
    answer: >-
      It picks the class c with the largest P(c) × ∏P(xⱼ | c). The denominator P(x) is the same for
      every class, so it cannot change which one wins.
    explanation: >-
      This is the maximum a posteriori (MAP) rule. To turn the scores into probabilities, divide
      each by their sum.

  - id: naive-bayes-why-logs
    difficulty: easy
    tags: [naive-bayes.decision-rule]
    prompt: >-
      Why do naive Bayes implementations add log-probabilities instead of multiplying probabilities?
    options:
      - wrong: Logs make the class scores add up to 1
        note: The scores still need normalising if you want probabilities.
      - wrong: Logs stop a zero count from vetoing a class
        note: The log of zero is −∞, which vetoes the class just the same.
      - right: A product of many small numbers can underflow
      - wrong: Logs correct for correlation between features
        note: A sum of logs is the same model as the product, with the same assumption.
    explanation: >-
      Multiplying thousands of small probabilities gives a number too tiny for floating point, so it
      rounds to zero. The logarithm is increasing, so comparing sums of logs picks the same class
      safely.

  - id: naive-bayes-smoothed-word
    kind: number
    difficulty: medium
    tags: [naive-bayes.laplace]
    variables:
      count: 0..4
      total: 12..30 step 2
      vocab: [6, 8, 10, 15, 20]
    let:
      p: (count + 1) / (total + vocab)
    where:
      - abs(p - count / total) > 0.005
    prompt: >-
      In multinomial naive Bayes, the sport documents hold <<total>> word tokens in all, and the
      count of "goal" among them is <<count>>. The vocabulary has <<vocab>> words. With add-one
      smoothing, what is P("goal" | sport), to three decimals?
    answer: <<p:3>>
    tolerance: 0.0006
    explanation: >-
      The smoothed estimate is (<<count>> + 1)/(<<total>> + <<vocab>>) ≈ <<p:3>>. Every vocabulary
      word gets one extra count, so the denominator grows by the vocabulary size and the
      probabilities still sum to 1.

  - id: naive-bayes-unseen-value
    difficulty: medium
    tags: [naive-bayes.laplace]
    prompt: >-
      An unsmoothed naive Bayes filter saw the word "lunch" in genuine training mail but in no spam.
      A new email holds "lunch" and 30 words that strongly suggest spam, all of them seen in both
      classes. What spam probability does it get?
    options:
      - wrong: About 30/31, as each word casts one vote
        note: Words contribute likelihoods to a product, not votes to a tally.
      - wrong: Close to 1, as 30 words outweigh a single word
        note: The evidence is multiplied, not counted, and nothing outweighs a factor of zero.
      - right: Exactly 0, as one factor in the product is 0
      - wrong: The prior, as the conflicting evidence cancels
        note: The spam score is zero and the other score is positive, so the prior does not survive.
    explanation: >-
      The estimate P("lunch" | spam) = 0 wipes out the whole spam score, whatever the other words
      say. Laplace smoothing prevents this by adding a small count to every word in every class.

  - id: naive-bayes-heavy-smoothing
    difficulty: medium
    tags: [naive-bayes.laplace, naive-bayes.decision-rule]
    prompt: >-
      A multinomial naive Bayes classifier adds α to every word count in every class, and takes its
      class priors from unsmoothed document counts. As α grows without limit, what does a document's
      posterior approach?
    options:
      - right: The prior distribution over the classes
      - wrong: The posterior of the unsmoothed model
        note: That is the limit as α shrinks to 0, where that posterior is defined.
      - wrong: Certainty in the most frequent class
        note: That class wins, but its probability tends to its share of the documents, not to 1.
      - wrong: The uniform distribution over the classes
        note: The word distributions become uniform. The priors are untouched, and may be unequal.
    explanation: >-
      Every word probability tends to 1/V in every class, so the likelihoods cancel and the prior
      remains. With V words, (count + α)/(total + αV) is swamped by α. Too much smoothing therefore
      underfits.

  - id: naive-bayes-copied-feature
    kind: number
    difficulty: medium
    tags: [naive-bayes.double-counting]
    variables:
      m: [3, 4, 9]
      r: [2, 3, 4]
      copies: [2, 3]
    let:
      p: r^copies / (r^copies + m)
    prompt: >-
      The prior odds of fraud are 1 to <<m>>. An alert is <<r>> times as likely for fraud as for an
      honest payment. By mistake the alert fills <<copies>> identical columns, which are a naive
      Bayes model's sole features. What fraud probability does the model report when the alert
      fires? Give two decimals.
    answer: <<p:2>>
    tolerance: 0.007
    explanation: >-
      The model applies the ratio <<r>> once per column, giving odds of <<r^copies>> to <<m>> and a
      probability of about <<p:2>>. The copies add no information, so the true odds are <<r>> to
      <<m>>, or <<r / (r + m):2>>. Naive Bayes treats each copy as a fresh witness.

  - id: naive-bayes-good-labels-bad-probabilities
    kind: card
    difficulty: medium
    tags: [naive-bayes.double-counting]
    prompt: >-
      With strongly correlated features, why can naive Bayes classify well and yet give poor
      probabilities?
    answer: >-
      It counts the shared evidence several times, which tends to push its posteriors too close to 0
      or 1. The label depends only on which class scores highest, and that often survives the
      exaggeration.
    explanation: >-
      If the probabilities matter, remove redundant features or calibrate the outputs on held-out
      data.

  - id: naive-bayes-two-cues
    difficulty: hard
    tags: [naive-bayes.combining-evidence]
    prompt: >-
      A fault has prior probability 0.2. Given noise alone its probability is 0.5, and given heat
      alone it is also 0.5. Noise and heat are independent given the fault, and given no fault. What
      is the probability of the fault given both?
    options:
      - wrong: '0.25'
        note: This multiplies the posteriors. It is the likelihood ratios that multiply.
      - wrong: '0.75'
        note: This is 1 − 0.5², which treats the posteriors as chances of two independent events.
      - wrong: '0.50'
        note: A posterior of 0.5 is not neutral here. Each cue raised the probability from 0.2.
      - right: '0.80'
    explanation: >-
      Each cue moves the odds from 1:4 to 1:1, a likelihood ratio of 4, so both give odds of 4:1, or
      0.80. Under conditional independence the ratios multiply, and the prior is counted once: ¼ × 4
      × 4 = 4.

  - id: naive-bayes-opposing-cues
    kind: multi
    difficulty: medium
    tags: [naive-bayes.combining-evidence]
    prompt: >-
      In a two-class naive Bayes model, the observed values of the three features have likelihood
      ratios P(x | A)/P(x | B) of 6, 1/2 and 1. Both priors are positive but unknown. Which
      statements must be true?
    options:
      - right: The posterior odds of A are 3 times its prior odds
      - wrong: The posterior probability of A is 3 times its prior
        note: The ratio multiplies odds, not probabilities. A prior of 0.5 becomes 0.75.
      - wrong: The model predicts class A for this observation
        note: Prior odds below 1 to 3 would still leave class B ahead.
      - right: Dropping the third feature leaves this posterior as it is
    explanation: >-
      Likelihood ratios multiply the prior odds, here by 6 × ½ × 1 = 3. A ratio of 1 carries no
      evidence. Which class wins still depends on the prior.

  - id: naive-bayes-name-the-variant
    kind: text
    difficulty: easy
    tags: [naive-bayes.variants]
    prompt: >-
      For continuous features, the usual variant of naive Bayes stores a mean and a variance for
      each feature in each class. Which distribution does it assume?
    answer:
      - Gaussian
      - normal
      - Gaussian distribution
      - normal distribution
      - Gaussian naive Bayes
      - Gaussian NB
      - GaussianNB
      - univariate Gaussian
      - univariate normal
      - bell curve
      - Gauss
      - Gaussian (normal)
      - normal (Gaussian)
      - Gaussian (normal) distribution
      - normal (Gaussian) distribution
      - Gaussian/normal
      - normal/Gaussian
      - Gaussian or normal
      - normally distributed
      - Gauss distribution
      - univariate Gaussian distribution
      - univariate normal distribution
    explanation: >-
      Gaussian naive Bayes fits one normal distribution per feature and class. The density at the
      observed value then takes the place of a table probability in the product.

  - id: naive-bayes-what-it-estimates
    kind: multi
    difficulty: easy
    tags: [naive-bayes.assumption, naive-bayes.variants]
    prompt: Which of these does a naive Bayes classifier estimate from its training data?
    options:
      - wrong: A weight per feature, tuned to minimise errors
        note: That describes a discriminative model. Naive Bayes fits its distributions directly.
      - right: Each feature's distribution within each class
      - wrong: The correlation of each feature pair within a class
        note: The model assumes this away, which is why it needs so little data.
      - right: The probability of each class
    explanation: >-
      Naive Bayes estimates the class priors and one distribution per feature and class. Together
      they define a joint distribution of features and label, which makes it a generative model.

  - id: naive-bayes-bernoulli-weight
    kind: number
    difficulty: hard
    tags: [naive-bayes.decision-rule]
    prompt: >-
      A Bernoulli naive Bayes model has binary features $x_j$ and two classes. Its log-odds $\ln(P(y
      = 1 \mid x)/P(y = 0 \mid x))$ can be written as $b + \sum_j w_j x_j$. For one feature, $P(x_j
      = 1 \mid y = 1) = 0.8$ and $P(x_j = 1 \mid y = 0) = 0.4$. What is $e^{w_j}$?
    answer: '6'
    tolerance: 0.01
    explanation: >-
      The weight is the change in log-odds when the feature goes from 0 to 1, and absence is
      evidence too. Presence multiplies the odds by 0.8/0.4 = 2, and absence by 0.2/0.6 = 1/3. Their
      ratio is 6.

  - id: naive-bayes-copies-raise-the-error
    kind: number
    difficulty: hard
    tags: [naive-bayes.double-counting]
    prompt: >-
      The classes are equally likely. Given the class $y \in \{0, 1\}$, the binary features $A$ and
      $B$ are independent, with $P(A = y) = 0.9$ and $P(B = y) = 0.7$ in either class. A naive Bayes
      model with exact probabilities is given $A$ and $m$ identical copies of $B$. What is the
      smallest $m$ at which its error rate rises above 0.1?
    answer: '3'
    explanation: >-
      When the features disagree, A brings odds of 9 and the copies bring (7/3)ᵐ, which is 5.4 for
      two and 12.7 for three. With up to two copies the model follows A, and errs 10% of the time.
      With three it follows B, and errs 30% of the time.

  - id: naive-bayes-same-marginals
    kind: multi
    difficulty: hard
    tags: [naive-bayes.assumption]
    prompt: >-
      Two equally likely classes have Gaussian features $(x_1, x_2)$ with means 0 and variances 1.
      The correlation is $+0.9$ in one class and $-0.9$ in the other. Each model is fitted to
      unlimited data. Which statements are true?
    options:
      - wrong: LDA beats chance, as it models the correlation
        note: The class means are equal, and the pooled correlation is 0.
      - right: Gaussian naive Bayes beats chance if the axes are first rotated by 45°
      - wrong: Gaussian naive Bayes beats chance if x₁² is added as a feature
        note: That feature has the same distribution in both classes too.
      - right: QDA predicts by the sign of x₁x₂
      - right: Gaussian naive Bayes gives a posterior of ½ at every input
    explanation: >-
      Naive Bayes sees each feature's own distribution, and those are the same in both classes.
      Along the diagonals the features are independent within each class, with variances of 1.9 and
      0.1 that swap between the classes.

  - id: naive-bayes-smoothing-flips-evidence
    kind: number
    difficulty: hard
    tags: [naive-bayes.laplace]
    prompt: >-
      A multinomial naive Bayes model has a vocabulary of 100 words and uses $P(w \mid c) = (n_{wc}
      + \alpha)/(N_c + 100 \alpha)$. Class $S$ has $N_S = 100$ tokens, and class $H$ has $N_H =
      1900$. One word never occurs in $S$ and occurs 6 times in $H$. Above what $\alpha$ does that
      word count as evidence for $S$? Give two decimals.
    answer: '0.50'
    tolerance: 0.005
    explanation: >-
      The word favours S when α/(100 + 100α) > (6 + α)/(1900 + 100α). The α² terms cancel, leaving
      1200α > 600. Smoothing lifts a small class's estimates the most, so a word can favour a class
      in which it was never seen.

  - id: naive-bayes-missing-feature
    kind: number
    difficulty: medium
    tags: [naive-bayes.combining-evidence, naive-bayes.decision-rule]
    prompt: >-
      A naive Bayes model has $P(y = 1) = 0.25$ and three binary features. $P(x_j = 1 \mid y = 1)$
      is 0.9, 0.6 and 0.5 for $j = 1, 2, 3$, and $P(x_j = 1 \mid y = 0)$ is 0.1, 0.2 and 0.25. You
      observe $x_1 = 1$ and nothing else. Under the model, what is $P(x_2 = 1 \mid x_1 = 1)$? Give
      two decimals.
    answer: '0.50'
    tolerance: 0.005
    explanation: >-
      The first feature raises P(y = 1) to 0.225/(0.225 + 0.075) = 0.75. The second then has
      probability 0.75 × 0.6 + 0.25 × 0.2 = 0.5, up from 0.3. Features that are independent given
      the class still depend on one another through it.

  - id: naive-bayes-when-linear
    kind: multi
    difficulty: hard
    tags: [naive-bayes.decision-rule, naive-bayes.assumption]
    prompt: >-
      For which two-class naive Bayes models is the log-odds $\ln(P(y = 1 \mid x)/P(y = 0 \mid x))$
      always an affine function of the feature vector $x$? All the estimated probabilities, rates
      and variances are positive.
    options:
      - right: Gaussian features, with each feature's variance shared by the classes
      - wrong: Laplace features, with each feature's scale shared by the classes
        note: A difference of two absolute values is piecewise linear, and flat at both ends.
      - right: Multinomial word counts
      - wrong: Gaussian features, with one variance per class shared by the features
        note: The classes' variances can differ, which leaves a term in ‖x‖².
      - right: Poisson features, with a rate for each feature in each class
    explanation: >-
      The log-odds is affine when every nonlinear term in x is the same in both classes and cancels.
      That is so for the factorials of Poisson and multinomial counts, and for the x² terms of
      Gaussians with a common variance.

  - id: naive-bayes-smoothed-counts
    kind: number
    difficulty: medium
    tags: [naive-bayes.laplace]
    prompt: |-
      Columns count three words. What probability does scikit-learn print?

      ```python
      X = [[3, 0, 1],
           [2, 0, 1],
           [0, 4, 1]]
      m = MultinomialNB(alpha=1)
      m.fit(X, [0, 0, 1])
      p = np.exp(m.feature_log_prob_)
      print(p[0, 1].round(2))
      ```
    answer: 0.1
    explanation: >-
      Class 0 has 7 word occurrences and none of the second word, so smoothing gives (0 + 1)/(7 + 3)
      = 0.1. The denominator grows by α for each word in the vocabulary, which keeps the sum at 1.

  - id: naive-bayes-repeated-column
    kind: number
    difficulty: medium
    tags: [naive-bayes.double-counting]
    prompt: |-
      One binary feature is repeated. What posterior is printed?

      ```python
      x = np.array([[1], [1], [0], [0]])
      X = np.hstack([x, x])
      m = BernoulliNB(alpha=1)
      m.fit(X, [1, 1, 0, 0])
      p = m.predict_proba([[1, 1]])
      print(p[0, 1].round(2))
      ```
    answer: 0.9
    explanation: >-
      Smoothing gives the feature a probability of 3/4 in class 1 and 1/4 in class 0, and two copies
      make the odds 3² = 9 to 1. The priors are equal, so the posterior is 0.9. One copy would give
      0.75: the model counts the same evidence twice.

  - id: naive-bayes-posterior-from-bars
    kind: number
    difficulty: medium
    tags: [naive-bayes.decision-rule, naive-bayes.combining-evidence]
    prompt: >-
      A Bernoulli naive Bayes filter uses only these two words, and one email in five is spam. An
      email contains "offer" but not "meeting". What probability of spam does the filter give it?
      Give two decimals.

      ![Bars for how often the words offer and meeting appear in spam and in other
      mail](figures/word-rates.png)
    answer: 0.67
    tolerance: 0.01
    explanation: >-
      Spam scores 0.2 × 0.8 × (1 − 0.2) = 0.128 and other mail 0.8 × 0.2 × (1 − 0.6) = 0.064, so the
      posterior is 2/3. The absent word is evidence too. Ignoring it would give 0.5.
