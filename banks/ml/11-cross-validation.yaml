topic: cross-validation
name: Cross-validation
area: Data and evaluation
aliases:
  - cross validation
  - cv
  - k-fold
  - loocv
  - validation
  - model selection
  - hyperparameter tuning
  - tuning
  - grid search
  - random search
  - leakage
questions:
  - id: cross-validation-stratified-folds
    difficulty: easy
    tags: [cross-validation.stratified]
    prompt: What does stratified k-fold cross-validation ensure that plain k-fold does not?
    options:
      - wrong: Within each fold, all classes are equally common
        note: Stratifying preserves an imbalance. Making the classes equal in size is resampling.
      - wrong: Each row is used for validation exactly once
        note: Plain k-fold already does this.
      - wrong: Each person's rows stay together in a single fold
        note: That is grouped k-fold, which guards against leakage between related rows.
      - right: Each fold has about the class mix of the whole set
    explanation: >-
      Stratifying gives each fold roughly the same class proportions as the full data set. If 10% of
      the rows are positive, so are about 10% of each fold. A plain random split can leave a fold
      with no examples of a rare class.

  - id: cross-validation-forecast-split
    difficulty: medium
    tags: [cross-validation.time-series]
    prompt: >-
      You have five years of daily sales and want to estimate how well a model will forecast next
      month. Which validation scheme best matches that use?
    options:
      - wrong: Shuffle the days and test on each of ten folds
        note: >-
          Shuffling puts a test day's neighbours and its future in training, which flatters the
          model.
      - right: Train up to a date, test on the next month, roll forward
      - wrong: Hold out one day at a time and train on the rest
        note: This measures filling a gap between known days, which is easier than forecasting.
      - wrong: Hold out each month in turn, train on all the others
        note: >-
          For all but the last month the model trains on later data, which a real forecast lacks.
    explanation: >-
      To imitate forecasting, every validation period must come after all the data used to train for
      it. Rolling the cut-off forward gives several such tests. Training on later days leaks trends
      and shocks that could not have been known at the time.

  - id: cross-validation-selection-leak
    difficulty: medium
    tags: [cross-validation.test-leakage]
    prompt: >-
      You have 60 rows, 5,000 features of pure noise and random, balanced labels. You keep the 20
      features most correlated with the label over all rows, then run 5-fold cross-validation and
      get 90% accuracy. Which change would make the estimate honest?
    options:
      - wrong: Use leave-one-out on the same 20 features
        note: Each held-out row has still helped to choose the features, however the folds are cut.
      - wrong: Average over many different random fold splits
        note: Repeating reduces the noise in the estimate but keeps its optimistic bias.
      - wrong: Stratify the five folds, using the same 20 features
        note: >-
          Balanced folds do not undo the fact that the features were chosen with every label in
          view.
      - right: Select the features within each training fold
    explanation: >-
      The held-out labels helped to choose the features, so the selection must be redone inside each
      training fold. Among 5,000 noise features, some match 60 labels by chance. With the selection
      kept blind to the validation rows, expected accuracy drops to about 50%.

  - id: cross-validation-nested-fits
    difficulty: medium
    tags: [cross-validation.k-fold, cross-validation.three-way-split]
    prompt: >-
      Nested cross-validation uses 5 outer folds. On each outer training set, a grid search scores 8
      settings by 3-fold cross-validation, then refits the best setting once on that whole set. With
      no other training, how many models are fitted?
    options:
      - wrong: "120"
        note: This counts the inner fits but omits the refit in each of the 5 outer folds.
      - right: "125"
      - wrong: '45'
        note: >-
          This fits each setting once in each outer fold. The inner cross-validation fits it three
          times.
      - wrong: "121"
        note: >-
          This refits once overall. Each outer fold needs its own refit to score on its held-out
          rows.
    explanation: >-
      Each outer fold needs 8 × 3 = 24 inner fits and one refit, so the total is 5 × 25 = 125. The
      inner folds choose the setting. The outer fold scores the refitted model on rows that played
      no part in that choice.

  - id: cross-validation-why
    difficulty: easy
    tags: [cross-validation.purpose]
    prompt: >-
      With a small data set, what is the main advantage of k-fold cross-validation over a single
      train–validation split?
    options:
      - right: The score depends less on one lucky or unlucky split
      - wrong: The model is prevented from overfitting its training rows
        note: Cross-validation can reveal overfitting, but each fit is as free to overfit as before.
      - wrong: The score takes less computation to obtain
        note: It takes k fits in place of one.
      - wrong: The score stays valid if the data later drift
        note: Every fold comes from the data in hand, so it says nothing about a changed population.
    explanation: >-
      Cross-validation averages over several splits, so its estimate is steadier than that from one.
      Every row gets a turn at validation, which matters most when rows are scarce.

  - id: cross-validation-after-selection
    kind: card
    difficulty: medium
    tags: [cross-validation.purpose]
    prompt: >-
      Five-fold cross-validation has picked a hyperparameter setting, leaving five models fitted
      with it. Which model do you normally deploy, and what was the cross-validation score an
      estimate of?
    answer: >-
      Refit one model with that setting on all the training data. The score estimated how well the
      training procedure does on unseen data, not any one fitted model, and having been picked as
      the best it is a little optimistic.
    explanation: >-
      The fold models exist to evaluate a procedure. Keeping the one with the best fold score wastes
      data and rewards an easy fold.

  - id: cross-validation-tuning-set
    kind: text
    difficulty: easy
    tags: [cross-validation.three-way-split]
    prompt: >-
      Data are split into three parts. One fits the weights, and one is opened once for the final
      report. What is the third part, used to compare hyperparameter settings, called?
    answer:
      - validation set
      - validation
      - validation data
      - validation data set
      - validation dataset
      - validation split
      - validation part
      - val
      - val set
      - development set
      - development
      - dev set
      - dev
      - tuning set
      - cross-validation set
      - CV set
      - hold-out validation set
      - holdout set
      - held-out set
      - validation sample
      - validation subset
    explanation: >-
      The validation set, or development set, guides choices between models. Because it shapes those
      choices, its score is optimistic, and the final figure must come from untouched data.

  - id: cross-validation-validation-jobs
    kind: multi
    difficulty: easy
    tags: [cross-validation.three-way-split]
    prompt: >-
      Data are split into training, validation and test sets. Which of these jobs belong to the
      validation set?
    options:
      - wrong: Computing the gradients that update the weights
        note: That is the job of the training set.
      - wrong: Giving an unbiased final score for the chosen model
        note: The model was chosen for doing well on these rows, so that job needs the test set.
      - right: Choosing the epoch at which to stop training
      - right: Choosing between a random forest and an SVM
      - right: Choosing the strength of regularisation
    explanation: >-
      The validation set is for choices about the model, such as its family, its settings and when
      to stop. The training set fits the parameters, and the test set scores the finished result.

  - id: cross-validation-best-of-many
    kind: number
    difficulty: medium
    tags: [cross-validation.test-leakage]
    variables:
      n: [6, 7, 8]
      k: [10, 12, 15, 20]
    let:
      p: 1 - (1 - (n + 1) / 2 ^ n) ^ k
    prompt: >-
      Each of <<k>> classifiers guesses by independent fair coin tosses on the same <<n>> binary
      test examples. You report the one with the best test accuracy. What is the probability that it
      has at least <<n - 1>> right? Give two decimals.
    answer: <<p:2>>
    tolerance: 0.012
    explanation: >-
      One guesser gets at least <<n - 1>> right with probability <<n + 1>>/<<2 ^ n>>, and the best
      of <<k>> does so with probability <<p:2>>. That is 1 − (1 − <<n + 1>>/<<2 ^ n>>)^<<k>>. Its
      true accuracy is still 50%: choosing on the test set turns luck into apparent skill.

  - id: cross-validation-which-steps-leak
    kind: multi
    difficulty: medium
    tags: [cross-validation.test-leakage]
    prompt: >-
      Which of these steps let information from the test set leak into a model or its selection?
    options:
      - right: Fitting PCA on all rows before splitting
      - right: Keeping the random seed with the best test score
      - wrong: Scaling test rows by the training mean and deviation
        note: 'This is the right way: the statistics come from the training rows alone.'
      - wrong: Taking the logarithm of a feature before splitting
        note: A fixed row-by-row transform learns nothing from other rows.
      - wrong: Shuffling independent rows before splitting
        note: Shuffling decides where a row goes, and passes nothing between rows.
    explanation: >-
      A step leaks if something is estimated or chosen with the help of test rows. PCA estimates
      directions from them, and picking a seed selects on their labels. A fixed transform of each
      row does neither.

  - id: cross-validation-leak-name
    kind: text
    difficulty: easy
    tags: [cross-validation.test-leakage]
    prompt: >-
      A model scores well in validation because information that it would not have at prediction
      time, such as held-out labels, reached its training. What is this fault called?
    answer:
      - data leakage
      - leakage
      - leak
      - data leak
      - information leakage
      - information leak
      - target leakage
      - label leakage
      - test leakage
      - test set leakage
      - test data leakage
      - train-test leakage
      - data contamination
      - train-test contamination
      - contamination
      - data snooping
      - data leaking
      - feature leakage
      - label leak
      - target leak
      - train-test leak
      - test set contamination
      - look-ahead bias
    explanation: >-
      Data leakage makes an evaluation easier than the real task. The score is then optimistic, and
      the model disappoints once it is deployed.

  - id: cross-validation-rows-per-fit
    difficulty: easy
    tags: [cross-validation.k-fold]
    variables:
      k: [4, 5, 6, 10]
      n: 120..1200 step 60
    prompt: >-
      You run <<k>>-fold cross-validation on <<n>> rows. On how many rows is each model trained?
    options:
      - wrong: <<n - 2 * n / k>>
        note: This holds out two folds. Plain k-fold holds out one at a time.
      - right: <<n - n / k>>
      - wrong: <<n / k>>
        note: This is the size of the one fold that is held out.
      - wrong: <<n - 1>>
        note: That would be leave-one-out.
    explanation: >-
      Each model trains on all folds but one: <<n>> − <<n / k>> = <<n - n / k>> rows. The <<k>>
      folds take turns at being held out.

  - id: cross-validation-fold-facts
    kind: multi
    difficulty: medium
    tags: [cross-validation.k-fold]
    prompt: In ordinary 5-fold cross-validation on 100 rows, which statements are true?
    options:
      - right: Each row is used for training four times
      - right: Any two training sets have 60 rows in common
      - wrong: Any two validation folds have 4 rows in common
        note: >-
          The folds partition the data, so they share no row. Independent random splits would
          overlap.
      - wrong: Each fit continues from the weights of the one before
        note: Each fit starts afresh. Otherwise it would already have seen its validation rows.
    explanation: >-
      Each row is held out once and trained on in the other four fits. Two training sets each omit a
      different fold of 20 rows, so they share the remaining 60.

  - id: cross-validation-loo-after-holdout
    difficulty: medium
    tags: [cross-validation.loocv, cross-validation.three-way-split]
    variables:
      n: 140..480 step 20
      pct: [15, 20, 25, 30]
      d: 6..14
      c: 3..5
    let:
      m: n * (100 - pct) / 100
    prompt: >-
      A lab has <<n>> soil samples, each with <<d>> measurements and one of <<c>> soil types. It
      locks away <<pct>>% of the samples as a final test set, then evaluates one classifier by
      leave-one-out cross-validation on the rest. How many train–validation splits does that make?
    options:
      - wrong: <<n>>
        note: This includes the test samples, which take no part in cross-validation.
      - wrong: <<m - 1>>
        note: This is the number of training samples in each split, not the number of splits.
      - wrong: <<n - m>>
        note: This is the size of the test set. The splits are made from the other samples.
      - right: <<m>>
    explanation: >-
      Leave-one-out makes one split for each sample outside the test set: <<n>> − <<n - m>> = <<m>>.
      Each split trains on <<m - 1>> samples and validates on one. The numbers of measurements and
      of classes do not matter.

  - id: cross-validation-k-equals-n
    kind: text
    difficulty: easy
    tags: [cross-validation.loocv]
    prompt: What is k-fold cross-validation called when k equals the number of rows?
    answer:
      - leave-one-out cross-validation
      - leave-one-out
      - LOOCV
      - LOO
      - LOO CV
      - leave-one-out CV
      - LOO cross-validation
      - leave-one-out validation
      - leave-1-out
      - leave-1-out cross-validation
      - leave-one-out method
      - leave-one-out cross-validation (LOOCV)
      - n-fold cross-validation
      - LOOCV (leave-one-out cross-validation)
      - LOOCV method
    explanation: >-
      With one row in each fold, the method is leave-one-out cross-validation (LOOCV). There is only
      one way to form such folds, so the splits involve no randomness.

  - id: cross-validation-loo-majority
    difficulty: hard
    tags: [cross-validation.loocv]
    prompt: >-
      A data set has 30 positive and 30 negative rows. A classifier ignores the features and
      predicts whichever class is more common in its training data. What accuracy does leave-one-out
      cross-validation report?
    options:
      - wrong: 100%
        note: Removing a row makes its class the minority, not the majority.
      - right: 0%
      - wrong: 50%
        note: >-
          That is its accuracy on fresh balanced data. Here the held-out row always tips the vote
          against itself.
      - wrong: About 49%
        note: >-
          29/59 is the share of training rows in the held-out row's class, but the classifier does
          not guess in proportion.
    explanation: >-
      Holding out a row leaves its class behind by 29 to 30, so every prediction is wrong. Folds of
      one row cannot be stratified, and the training mix always shifts away from the held-out label.

  - id: cross-validation-loo-nearest-neighbour
    difficulty: medium
    tags: [cross-validation.loocv]
    prompt: >-
      Points on a line have these positions and labels: 1 (+), 2 (+), 4 (−), 7 (−), 8 (−), 12 (+).
      What is the leave-one-out error rate of the 1-nearest-neighbour classifier?
    options:
      - right: 2/6
      - wrong: 3/6
        note: >-
          Point 7 is classified correctly, as its nearest neighbour is 8. The errors are at 4 and
          12.
      - wrong: 5/6
        note: Points 1, 2, 7 and 8 each have a nearest neighbour of their own class.
      - wrong: 4/6
        note: This is the leave-one-out accuracy.
    explanation: >-
      With each point held out in turn, those at 4 and 12 are misclassified, so the error is 2/6.
      Their nearest neighbours are 2 (+) and 8 (−). The pairs 1, 2 and 7, 8 predict each other
      correctly.

  - id: cross-validation-two-fold-bias
    difficulty: medium
    tags: [cross-validation.choice-of-k]
    prompt: >-
      A model's learning curve is still improving steeply at the size of your data set. You will
      deploy it trained on all the rows. On average, how does the error estimated by 2-fold
      cross-validation compare with the deployed model's?
    options:
      - wrong: Lower, as each fit is scored on half of the rows
        note: >-
          The size of the validation fold affects the noise in the score, not its expected value.
      - wrong: Equal, as every row is held out exactly once
        note: That keeps the scoring honest, but the models scored are weaker than the deployed one.
      - wrong: Lower, as a smaller training set is easier to fit
        note: That lowers training error. Cross-validation measures held-out error.
      - right: Higher, as each fit sees half of the rows
    explanation: >-
      Two-fold cross-validation scores models trained on half the data, so it is pessimistic. More
      folds bring the training size, n(k − 1)/k, closer to n and shrink this bias.

  - id: cross-validation-more-folds
    kind: card
    difficulty: medium
    tags: [cross-validation.choice-of-k]
    prompt: >-
      What do you gain and what do you pay by raising k in k-fold cross-validation from 5 towards
      the number of rows? What can be said about variance?
    answer: >-
      Each fit uses more of the data, so the pessimistic bias shrinks, but the number of fits grows
      with k. Variance has no fixed direction: it can rise for unstable learners, and stay level or
      fall for stable ones.
    explanation: >-
      More folds buy lower bias with more computation. The high variance of leave-one-out is a rule
      of thumb, not a law.

  - id: cross-validation-cost-of-folds
    difficulty: medium
    tags: [cross-validation.choice-of-k]
    variables:
      t: [20, 40, 60]
      a: [4, 5]
      b: [10, 20]
    prompt: >-
      Training time is proportional to the number of training rows, and one fit on the whole data
      set takes <<t>> minutes. Ignoring scoring time, how many more minutes does <<b>>-fold
      cross-validation take than <<a>>-fold, with fits run one after another?
    options:
      - wrong: <<t * (1 / a - 1 / b)>>
        note: This is the extra time of a single fit.
      - right: <<t * (b - a)>>
      - wrong: <<t * (b - 1)>>
        note: This is the whole time of the longer run, not the difference.
      - wrong: <<t * (b - a) * (b - 1) / b>>
        note: This counts the extra fits, but forgets that all the fits now use more rows.
    explanation: >-
      The k fits, each on (k − 1)/k of the rows, cost as much as k − 1 full fits, so the difference
      is <<t * (b - a)>> minutes. The two runs take <<b - 1>> × <<t>> = <<t * (b - 1)>> and
      <<a - 1>> × <<t>> = <<t * (a - 1)>> minutes.

  - id: cross-validation-positives-in-training
    kind: number
    difficulty: medium
    tags: [cross-validation.stratified]
    variables:
      n: [600, 800, 1000, 1200]
      k: [4, 5, 10]
      each: 3..12
    let:
      pos: k * each
    prompt: >-
      A data set of <<n>> rows has <<pos>> positives. In stratified <<k>>-fold cross-validation, how
      many positives does each model have in its training data?
    answer: <<pos - each>>
    explanation: >-
      Each fold gets <<pos>>/<<k>> = <<each>> positives, so the <<k - 1>> training folds hold
      <<pos - each>>. Stratifying deals each class out evenly, which keeps the class ratio the same
      in training and validation.

  - id: cross-validation-expanding-window
    kind: number
    difficulty: medium
    tags: [cross-validation.time-series]
    variables:
      w: [12, 24, 36]
      h: [2, 3, 4, 6]
      k: 4..9
    let:
      n: w + h * k
    where:
      - k != h
    prompt: >-
      You have <<n>> months of data. The first model trains on months 1 to <<w>> and is validated on
      the next <<h>>. Each later split adds those <<h>> months to the training data and validates on
      the following <<h>>, until the data run out. How many splits are there?
    answer: <<k>>
    explanation: >-
      The <<n - w>> months after the first training window form <<k>> validation blocks of <<h>>.
      The first <<w>> months are never validated on, because each model must be trained on data from
      before its validation block.

  - id: cross-validation-label-horizon
    difficulty: hard
    tags: [cross-validation.time-series, cross-validation.test-leakage]
    prompt: >-
      Each daily row has features from the past week, and its label is total demand over the next 30
      days. You train on rows up to 30 June and validate on rows from 1 July, to imitate a model
      built on 30 June. What is needed to make the estimate honest?
    options:
      - wrong: Shuffle the rows before making the split
        note: That mixes the future into training throughout, which is worse.
      - wrong: Nothing, as training rows all come first
        note: The rows are dated earlier, but their labels reach into July.
      - right: Drop the last 30 days of training rows
      - wrong: Drop the first 30 days of training rows
        note: The oldest labels were known long before the cut-off. The trouble is with the newest.
    explanation: >-
      The labels of June's rows include July's demand, which was unknown on 30 June. They also
      overlap the validation labels. Leaving a gap as long as the label's horizon, called purging,
      removes the leak.

  - id: cross-validation-t-test-on-folds
    difficulty: medium
    tags: [cross-validation.comparing-models]
    prompt: >-
      Two learners are scored on the same 100 random 90/10 splits of one data set, and the 100
      differences go into an ordinary paired t-test. What is the main flaw?
    options:
      - wrong: The test sets are small, so p-values come out too large
        note: >-
          Small test sets add noise, which the test allows for. It is the overlap between splits
          that it ignores.
      - right: The differences are correlated, so p-values come out too small
      - wrong: The differences are correlated, so p-values come out too large
        note: Positive correlation makes the usual standard error too small, which inflates t.
      - wrong: The learners share their splits, so the test should be unpaired
        note: Shared splits are the reason for pairing, which removes the noise common to both.
    explanation: >-
      The splits reuse the same rows, so the test understates the variance and finds differences too
      readily. More splits shrink its standard error without adding new data. The corrected
      resampled t-test allows for the overlap.

  - id: cross-validation-five-by-two
    kind: card
    difficulty: easy
    tags: [cross-validation.comparing-models]
    prompt: >-
      How does Dietterich's 5×2 cross-validation test for comparing two learners split the data, and
      why does it use two folds?
    answer: >-
      It runs 2-fold cross-validation five times, on fresh random halves, scoring both learners on
      the same splits. Within a run the two training sets do not overlap, so the scores are less
      dependent than in 10-fold and false alarms stay nearer the stated rate.
    explanation: >-
      Overlapping training sets make fold scores dependent. Using halves removes the overlap within
      each run, at the cost of training on less data.

  - id: cross-validation-distinct-values
    difficulty: medium
    tags: [cross-validation.random-search]
    prompt: >-
      Two continuous hyperparameters are tuned with a budget of 36 trials, but only one of them
      affects the score. How many distinct values of that one do a square grid search and a random
      search try?
    options:
      - wrong: Grid 36, random 36
        note: >-
          The grid repeats each value six times, once for each value of the other hyperparameter.
      - wrong: Grid 36, random 6
        note: This swaps the two. A grid repeats each of its values, and random draws do not.
      - wrong: Grid 6, random 6
        note: Random search draws a new value of each hyperparameter in every trial.
      - right: Grid 6, random 36
    explanation: >-
      A 6 × 6 grid tries 6 values on each axis, whereas 36 random trials try 36. That is why random
      search tends to win when a few hyperparameters matter and you do not know which.

  - id: cross-validation-random-trials
    kind: number
    difficulty: medium
    tags: [cross-validation.random-search]
    variables:
      pct: [4, 5, 8, 10, 15, 20]
      conf: [80, 90, 95, 99]
    let:
      x: ln(1 - conf / 100) / ln(1 - pct / 100)
    where:
      - x % 1 > 0.1
      - x % 1 < 0.9
    prompt: >-
      Good settings fill <<pct>>% of a hyperparameter space. Random search draws settings uniformly
      and independently. What is the fewest trials that give at least a <<conf>>% chance of hitting
      a good one?
    answer: <<ceil(x)>>
    explanation: >-
      All n trials miss with probability <<1 - pct / 100>>ⁿ, which first falls to <<1 - conf / 100>>
      or below at n = <<ceil(x)>>. Solving gives n ≥ ln <<1 - conf / 100>>/ln <<1 - pct / 100>> =
      <<x:2>>. The number of hyperparameters does not enter.

  - id: cross-validation-grid-fits
    difficulty: easy
    tags: [cross-validation.random-search, cross-validation.k-fold]
    variables:
      a: 3..6
      b: 3..5
      k: [4, 5, 10]
    where:
      - (a + b) * k != a * b * (k - 1)
    prompt: >-
      A grid search tries every combination of <<a>> tree depths and <<b>> learning rates, and
      scores each by <<k>>-fold cross-validation. Not counting any final refit, how many models does
      it train?
    options:
      - wrong: <<a * b * (k - 1)>>
        note: Each fit trains on k − 1 folds, but there are k fits.
      - right: <<a * b * k>>
      - wrong: <<(a + b) * k>>
        note: This tunes each hyperparameter separately. A grid tries every pair.
      - wrong: <<a * b>>
        note: This counts the settings. Each one is fitted once for every fold.
    explanation: >-
      There are <<a>> × <<b>> = <<a * b>> settings, each fitted <<k>> times, which makes
      <<a * b * k>>. Every further hyperparameter multiplies the cost again.

  - id: cross-validation-patients
    difficulty: medium
    tags: [cross-validation.grouped, cross-validation.test-leakage]
    prompt: >-
      You have 20 scans from each of 50 patients, and the model will be used on new patients. How
      should you form the cross-validation folds?
    options:
      - right: Keep all of a patient's scans in one fold
      - wrong: Spread each patient's scans evenly over the folds
        note: Then every validation patient is already known from training.
      - wrong: Shuffle the scans and stratify them by diagnosis
        note: That balances the classes, but still puts one patient on both sides of a split.
      - wrong: Spread the scans over the folds by date
        note: One patient's scans would still fall on both sides of a split.
    explanation: >-
      To estimate performance on new patients, hold out whole patients. Scans of one person resemble
      each other, so splitting them rewards recognising the person rather than the disease. This is
      grouped k-fold.

  - id: cross-validation-nested-purpose
    kind: multi
    difficulty: medium
    tags: [cross-validation.test-leakage, cross-validation.three-way-split]
    prompt: >-
      You tune 200 settings by cross-validation, and want to estimate how the tuned model will do on
      new data. Which of these avoid optimism from the tuning?
    options:
      - wrong: Reporting the winner's mean score over the tuning folds
        note: The maximum of 200 noisy scores is partly luck.
      - wrong: Rescoring the winner on reshuffled folds of the same rows
        note: The winner was chosen to suit those rows, however they are regrouped.
      - wrong: Reporting the winner's score after refitting on all rows
        note: That is a training score, which is usually more optimistic still.
      - right: Scoring the winner once on rows held back from the start
    explanation: >-
      An honest estimate needs rows that played no part in choosing the setting. A held-back test
      set provides them, and so does the outer loop of nested cross-validation.

  - id: cross-validation-mean-predictor-folds
    difficulty: hard
    tags: [cross-validation.k-fold]
    prompt: >-
      Targets $y_1, \ldots, y_{12}$ are independent, with mean $\mu$ and variance $\sigma^2 = 24$. A
      learner ignores the features and predicts the mean of its training targets. Let $E_{CV}$ be
      its mean squared error under 3-fold cross-validation with equal folds, chosen without looking
      at the data. Let $E_{in}$ be its mean squared training error when it is fitted to all 12 rows.
      What is $\mathbb{E}[E_{CV} - E_{in}]$?
    options:
      - wrong: '1'
        note: That is the gap from the full model's test error, not its training error.
      - wrong: '3'
        note: That takes the expected training error as σ², but it is lower.
      - wrong: '4'
        note: That trains each fold's model on 12 rows, but it sees 8.
      - right: '5'
    explanation: >-
      A mean of m rows has expected test error σ²(1 + 1/m), which is 27 for m = 8. The training
      error on 12 rows has expectation σ²(1 − 1/12) = 22. The gap is 5.

  - id: cross-validation-twins-across-folds
    difficulty: hard
    tags: [cross-validation.grouped]
    prompt: >-
      A data set has 6 patients with 2 identical rows each. Each patient's label is an independent
      fair coin toss, unrelated to the features, and no two patients share a feature vector. The 12
      rows are shuffled uniformly into 3 folds of 4 rows, ignoring the patients. A
      1-nearest-neighbour classifier is scored by cross-validation, with ties broken without regard
      to labels. What is its expected accuracy, to three decimals?
    options:
      - right: '0.864'
      - wrong: '0.833'
        note: >-
          That puts the twin in training with chance 2/3, but the row itself fills one place in its
          fold.
      - wrong: '0.727'
        note: >-
          That is the chance that the twin is in training; the other rows are right half the time.
      - wrong: '0.500'
        note: That is the accuracy on new patients.
    explanation: >-
      A row's twin takes one of the other 11 places, and 8 of those are in training. Then the
      prediction is right, and otherwise it is a coin toss. The accuracy is 8/11 + ½ × 3/11 = 19/22.

  - id: cross-validation-unstratified-majority
    difficulty: hard
    tags: [cross-validation.stratified]
    prompt: >-
      A data set has 4 positive and 4 negative rows, shuffled uniformly into two folds of 4. A
      classifier predicts the majority class of its training fold, and positive on a tie. What is
      its expected accuracy under 2-fold cross-validation, to three decimals?
    options:
      - right: '0.371'
      - wrong: '0.257'
        note: That counts the even divisions and leaves out the rest.
      - wrong: '0.500'
        note: 'The folds are dependent: a surplus in one is a shortage in the other.'
      - wrong: '0.250'
        note: That is the accuracy after a 3 to 1 division, but even divisions also occur.
    explanation: >-
      The training majority is always the test minority, unless the folds are balanced. Of the 70
      divisions, 36 are balanced and score ½, 32 score ¼ and 2 score 0. The mean is 26/70.

  - id: cross-validation-loo-prefers-zero
    difficulty: hard
    tags: [cross-validation.loocv]
    prompt: >-
      Two rules predict a target without features. Rule $Z$ always predicts 0, and rule $M$ predicts
      the mean of its training targets. They are compared by leave-one-out mean squared error on
      $y_1, \ldots, y_n$, where $n = 5$. The sample has mean $\bar{y}$, and $\sum_i (y_i -
      \bar{y})^2 = 80$. Rule $M$ is refitted for each row that is left out. Above what value of
      $|\bar{y}|$ does $M$ have the strictly lower leave-one-out error?
    options:
      - wrong: '2'
        note: That inflates the squared residuals by 5/4, but each residual is inflated by 5/4.
      - right: '3'
      - wrong: '0'
        note: That holds for training error, but M pays for estimating its mean.
      - wrong: '5'
        note: That leaves the spread of the targets out of Z's error.
    explanation: >-
      Leaving a row out stretches its residual by n/(n − 1), so M scores (5/4)² × 16 = 25. Rule Z
      scores the mean of y², which is 16 + ȳ². M wins when ȳ² > 9.

  - id: cross-validation-winner-on-validation
    kind: number
    difficulty: medium
    tags: [cross-validation.three-way-split]
    prompt: >-
      Two models have true accuracies 0.8 and 0.6, and their errors are independent across models
      and examples. You score both on the same 2 validation examples and deploy the one with more
      right, tossing a fair coin on a tie. What is the expected true accuracy of the deployed model,
      to three decimals?
    answer: 0.731
    tolerance: 0.001
    explanation: >-
      The better model gets 0, 1 or 2 right with chances 0.04, 0.32 and 0.64, and the other with
      0.16, 0.48 and 0.36. The better one wins with chance 0.4608 and ties with 0.3904, so it is
      picked with chance 0.656. That gives 0.6 + 0.2 × 0.656.

  - id: cross-validation-what-is-unbiased
    kind: multi
    difficulty: hard
    tags: [cross-validation.choice-of-k]
    prompt: >-
      A deterministic learner, indifferent to row order, is run on $n$ independent rows from one
      distribution. Let $R(m)$ be its expected test loss when trained on $m$ rows, averaged over
      training sets. Let $\hat{R}_k$ be the $k$-fold estimate, with equal folds drawn at random and
      no stratification. Losses are bounded, and nothing is assumed about the shape of $R$. Which
      statements hold for every such learner and distribution?
    options:
      - wrong: Its expectation is at least R(n)
        note: That needs a falling learning curve, and more data can hurt some learners.
      - right: The k-fold estimate has expectation R(n − n/k)
      - right: Its variance is at most that of the score of a single one of its folds
      - wrong: Its variance is 1/k times that of the score of a single fold
        note: The folds share training rows, so their scores can be correlated.
      - wrong: Given the data, leave-one-out equals the test loss of the model fitted to all n rows
        note: It is an estimate, and can lie far from that model's loss.
    explanation: >-
      Each fold's model trains on n − n/k rows and is scored on independent ones, which fixes the
      mean. The fold scores share one variance, and no covariance can exceed it. So their average
      has at most that variance.

  - id: cross-validation-leak-in-selection
    difficulty: medium
    tags: [cross-validation.test-leakage]
    prompt: |-
      `X` is pure noise, 60 rows by 2,000 columns, yet the score is far above chance. Why?

      ```python
      pick = SelectKBest(k=20)
      Z = pick.fit_transform(X, y)
      Z = StandardScaler().fit_transform(Z)
      model = LogisticRegression()
      s = cross_val_score(model, Z, y)
      print(s.mean())
      ```
    options:
      - wrong: The scaler has seen every fold's features
        note: That is a small leak, but it involves no labels and cannot make noise predictive.
      - wrong: The scores come from the training rows
        note: Each score comes from the fold that was held out.
      - wrong: The model keeps its weights between folds
        note: '`cross_val_score` fits a fresh clone for each fold.'
      - right: The selector has seen every fold's labels
    explanation: >-
      The 20 columns were chosen because they happen to match the labels of all rows, including
      those later held out. With the selector inside a `Pipeline`, it is refitted on each training
      fold and the score falls to chance.

  - id: cross-validation-sorted-labels
    difficulty: medium
    tags: [cross-validation.stratified, cross-validation.k-fold]
    prompt: |-
      The one feature gives the class away. What mean accuracy is printed?

      ```python
      y = np.repeat([0, 1, 2], 10)
      X = y.reshape(-1, 1)
      tree = DecisionTreeClassifier()
      s = cross_val_score(tree, X, y,
                          cv=KFold(3))
      print(s.mean().round(2))
      ```
    options:
      - wrong: '`1.0`'
        note: That needs every class in each training set, as stratified folds would give.
      - wrong: '`0.67`'
        note: Every fold fails in the same way, not one in three.
      - right: '`0.0`'
      - wrong: '`0.33`'
        note: >-
          That is blind guessing. The tree does worse, as it never predicts a class that it has not
          seen.
    explanation: >-
      `KFold` does not shuffle by default, so each test fold is one whole class that its training
      set lacks. Every prediction is wrong. Passing `cv=3` would stratify the folds for a
      classifier, and score 1.

  - id: cross-validation-leak-across-visits
    difficulty: medium
    tags: [cross-validation.test-leakage, cross-validation.k-fold]
    prompt: >-
      Each patient has five near-identical rows and one label. The model is meant for new patients.
      Which change makes this estimate honest?

        ```python
        cv = KFold(5, shuffle=True)
        model = KNeighborsClassifier(1)
        s = cross_val_score(model, X, y,
                            cv=cv)
        print(s.mean())
        ```
    options:
      - wrong: Use `StratifiedKFold`, with shuffling
        note: It balances the labels, but still spreads a patient's rows across folds.
      - right: Use `GroupKFold`, grouped by patient
      - wrong: Use `LeaveOneOut` over all the rows
        note: Each test row would then have all four of its twins in the training set.
      - wrong: Use `RepeatedKFold`, with ten repeats
        note: Repeats steady the estimate, but each one has the same leak.
    explanation: >-
      Shuffled folds put a patient's rows on both sides, so the model is rewarded for recognising
      the patient. Grouped folds hold out whole patients, which matches how it will be used.

  - id: cross-validation-first-time-split
    difficulty: easy
    tags: [cross-validation.time-series]
    prompt: |-
      Which rows form the first training set and test set?

      ```python
      cv = TimeSeriesSplit(n_splits=3)
      folds = cv.split(np.arange(8))
      train, test = next(folds)
      print(train, test)
      ```
    options:
      - wrong: '`[0 2] [1 3]`'
        note: 'Rows are never interleaved: all training rows come before all test rows.'
      - wrong: '`[0 1 2 3 4 5] [6 7]`'
        note: That is the last of the three splits.
      - wrong: '`[2 3 4 5 6 7] [0 1]`'
        note: That trains on the future to predict the past, as ordinary k-fold would.
      - right: '`[0 1] [2 3]`'
    explanation: >-
      Three splits cut the eight rows into four blocks of two, and the first split trains on one
      block and tests on the next. Later splits grow the training set, which always ends before the
      test block begins.
