topic: ensembles
name: Ensembles, voting and stacking
area: Classifiers, ensembles and graphical models
aliases:
  - ensemble
  - ensemble learning
  - voting
  - stacking
questions:
  - id: ensembles-when-pooling-helps
    difficulty: easy
    tags: [ensembles.idea]
    prompt: >-
      Five classifiers are each 75% accurate. When does their majority vote gain most over a single
      one?
    options:
      - wrong: When they tend to be wrong on the same examples
        note: A shared mistake wins the vote, so nothing is corrected.
      - wrong: When they are all confident in their predictions
        note: A majority vote counts labels and takes no notice of confidence.
      - wrong: When they share one algorithm and random seed
        note: That makes them alike, and copies of one model vote as that model does.
      - right: When they tend to be wrong on different examples
    explanation: >-
      A vote corrects a mistake when most of the other members get that example right. Members
      therefore need to be diverse as well as accurate, which is why ensembles vary the data, the
      features or the algorithm.

  - id: ensembles-majority-of-three
    difficulty: medium
    tags: [ensembles.idea, ensembles.voting]
    variables:
      p: [0.6, 0.65, 0.7, 0.75, 0.8, 0.85, 0.9]
    let:
      two: 3 * p^2 * (1 - p)
    prompt: >-
      Three binary classifiers are each right with probability <<p>>, independently of one another.
      What is the probability that their majority vote is right?
    options:
      - right: <<p^3 + two:3>>
      - wrong: <<p:3>>
        note: That would hold if the three made identical errors, not independent ones.
      - wrong: <<1 - (1 - p)^3:3>>
        note: This is the chance that at least one is right. A majority needs two.
      - wrong: <<two:3>>
        note: This counts exactly two being right, and omits the case where all three are.
    explanation: >-
      The vote is right when all three or exactly two are: <<p^3:3>> + <<two:3>> ≈ <<p^3 + two:3>>.
      The terms are p³ and 3p²(1 − p), since any of the three can be the one that errs.

  - id: ensembles-worst-case-vote
    difficulty: hard
    tags: [ensembles.idea, ensembles.voting]
    prompt: >-
      Three binary classifiers are each right on exactly 70 of the same 100 test examples. Nothing
      is known about how their errors overlap. What is the lowest accuracy that their majority vote
      could have?
    options:
      - wrong: '70%'
        note: A vote can do worse than every member, if their errors coincide in pairs.
      - wrong: '78%'
        note: That is about the accuracy with independent errors, which is not the worst case.
      - wrong: '10%'
        note: This lets a single wrong member lose the vote. It takes two.
      - right: '55%'
    explanation: >-
      The members make 90 errors in all, and it takes two to lose a vote, so up to 45 examples can
      be lost. That happens when each pair of members shares 15 errors. Voting is not guaranteed to
      help when errors are dependent.

  - id: ensembles-hard-against-soft
    difficulty: medium
    tags: [ensembles.voting]
    prompt: >-
      Three classifiers give an email spam probabilities of 0.45, 0.40 and 0.95. With equal weights
      and a threshold of 0.5, what do hard voting and soft voting decide?
    options:
      - wrong: 'Hard: spam. Soft: not spam'
        note: This swaps the two. Hard voting counts labels, and soft voting averages probabilities.
      - right: 'Hard: not spam. Soft: spam'
      - wrong: 'Hard: spam. Soft: spam'
        note: Only one of the three members is above 0.5, so spam loses the count of labels.
      - wrong: 'Hard: not spam. Soft: not spam'
        note: The median is below 0.5, but soft voting takes the mean, which is 0.60.
    explanation: >-
      The labels go two to one against spam, but the mean probability is 0.60. Soft voting lets one
      confident member outweigh two hesitant ones, which is useful if the probabilities are well
      calibrated.

  - id: ensembles-weighted-soft-vote
    kind: number
    difficulty: medium
    tags: [ensembles.voting]
    variables:
      w1: 2..5
      w2: 2..3
      p1: [0.2, 0.3, 0.4]
      p2: [0.6, 0.7, 0.8]
      p3: [0.7, 0.9]
    let:
      s: w1 * p1 + w2 * p2 + p3
      total: w1 + w2 + 1
    where:
      - w1 > w2
    prompt: >-
      A soft-voting ensemble weights its three members <<w1>> : <<w2>> : 1. Their probabilities for
      the positive class are <<p1>>, <<p2>> and <<p3>>, in that order. What probability does the
      ensemble report, to two decimals?
    answer: <<s / total:2>>
    tolerance: 0.007
    explanation: >-
      The weighted mean is (<<w1>> × <<p1>> + <<w2>> × <<p2>> + <<p3>>)/<<total>> ≈ <<s / total:2>>.
      Dividing by the sum of the weights, not the number of members, keeps the class probabilities
      adding up to 1.

  - id: ensembles-name-the-method
    kind: text
    difficulty: easy
    tags: [ensembles.stacking]
    prompt: >-
      Which ensemble method trains a second-level model to combine the predictions of several base
      models?
    answer:
      - stacking
      - stacked generalization
      - stacked generalisation
      - stacked ensemble
      - stacking ensemble
      - model stacking
      - ensemble stacking
      - stacked ensembling
      - stacking classifier
      - stacking method
      - stack
      - stacked
      - blending
      - super learner
      - super learning
    explanation: >-
      This is stacking, or stacked generalisation. The base models' outputs become the features of a
      meta-learner, which learns how far to trust each of them.

  - id: ensembles-in-sample-meta-features
    difficulty: hard
    tags: [ensembles.stacking]
    prompt: >-
      You stack 1-NN and logistic regression on noisy data with distinct inputs. The meta-learner is
      trained on their predictions for the very rows that they were fitted on. What is the likely
      result?
    options:
      - wrong: It leans on logistic regression, which generalises better
        note: >-
          The meta-learner sees no held-out predictions, so it cannot tell which model generalises.
      - wrong: It learns to reverse the errors that 1-NN makes
        note: On these rows 1-NN makes no errors to learn from.
      - right: It leans on 1-NN, and inherits its overfitting
      - wrong: It weights both equally, which generalises better
        note: The two do not look alike to it, as 1-NN is right on every row.
    explanation: >-
      On its own training rows 1-NN reproduces every label, so the meta-learner learns to copy it.
      Stacking avoids this leak by training on out-of-fold predictions, made by base models that did
      not see the row.

  - id: ensembles-count-stacking-fits
    difficulty: medium
    tags: [ensembles.stacking]
    prompt: >-
      A stack has 4 base models and one meta-learner. Out-of-fold predictions come from 5-fold
      cross-validation. Each base model is then refitted on all the data, and the meta-learner is
      fitted once. How many fits is that in total?
    options:
      - wrong: '21'
        note: >-
          This omits the four refits on all the data, which are the models used at prediction time.
      - wrong: '24'
        note: This counts the base models' fits and omits the meta-learner.
      - right: '25'
      - wrong: '20'
        note: This counts the fold fits, and omits the four refits and the meta-learner.
    explanation: >-
      There are 4 × 5 fold fits, 4 refits and 1 fit of the meta-learner, 25 in all. The 20 fold
      models serve only to build the meta-learner's training table and can then be discarded.

  - id: ensembles-sources-of-diversity
    kind: multi
    difficulty: easy
    tags: [ensembles.idea]
    prompt: Which of these are ways to make the members of an ensemble differ from one another?
    options:
      - right: Starting each neural network from different random weights
      - right: Training each on a different resample of the rows
      - right: Giving each a different subset of the features
      - wrong: Refitting one deterministic learner on the same data
        note: This produces identical copies, whose average is the original model.
      - right: Using a different learning algorithm for each
    explanation: >-
      Diversity can come from the rows, the features, the algorithm or the randomness of training.
      Without it the members make the same errors, and combining them changes nothing.

  - id: ensembles-three-families
    kind: card
    difficulty: easy
    tags: [ensembles.idea, ensembles.stacking]
    prompt: >-
      How do bagging, boosting and stacking differ in how they train and combine their members?
    answer: >-
      Bagging trains members independently on resamples and averages them or takes a vote. Boosting
      trains them in sequence, each concentrating on what the earlier ones got wrong, and adds them
      up. Stacking trains a further model to combine the members' predictions.
    explanation: >-
      Bagging and boosting usually repeat one kind of learner, while stacking often mixes several
      kinds.
