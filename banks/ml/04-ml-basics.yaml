topic: ml-basics
name: Machine learning basics
area: Learning foundations
aliases:
  - ml basics
  - basics
  - intro
  - fundamentals
  - types of learning
  - supervised
  - semi-supervised
  - transfer learning
questions:
  - id: ml-basics-what-supervision-is
    difficulty: easy
    tags: [ml-basics.supervised]
    prompt: What makes a learning problem supervised?
    options:
      - right: Each training input comes with its desired output
      - wrong: A person monitors and corrects the run as it trains
        note: The supervision lies in the data. Nobody has to watch the training.
      - wrong: The number of groups in the data is set in advance
        note: k-means is told the number of groups too, and it uses no labels.
      - wrong: Each action earns a reward that scores its result
        note: That is reinforcement learning. A reward does not say what the right action was.
    explanation: >-
      Supervised learning fits a mapping from examples of inputs paired with their targets. The
      targets let the learner measure the error of each prediction, and the aim is to predict well
      on new inputs.

  - id: ml-basics-no-targets-needed
    kind: multi
    difficulty: easy
    tags: [ml-basics.unsupervised, ml-basics.supervised]
    prompt: Which of these jobs are unsupervised learning?
    options:
      - right: Finding groups of shoppers with similar baskets
      - right: Compressing 200 sensor channels to their 10 main directions
      - right: Estimating the probability density of network traffic
      - wrong: Sorting mail into folders, using mail that was filed earlier
        note: The earlier folders are labels, so this is classification.
      - wrong: Estimating rents from records of flats and their rents
        note: Each record has a numeric target, so this is regression.
    explanation: >-
      Clustering, dimensionality reduction and density estimation all find structure in the inputs
      alone. A job is supervised when the training data also hold the answers to be predicted.

  - id: ml-basics-clusters-miss-the-label
    difficulty: medium
    tags: [ml-basics.unsupervised]
    prompt: >-
      You cluster unlabelled pet photos into two groups, hoping for cats and dogs. You get two tight,
      stable groups: indoor and outdoor shots. What best explains this?
    options:
      - right: The setting dominates the distances between photos
      - wrong: The algorithm has overfitted the species labels
        note: It was given no labels, so it had none to overfit.
      - wrong: The algorithm stopped before it had converged
        note: Tight, stable groups suggest a good optimum. More steps would not change the goal.
      - wrong: The numbers of cats and dogs are unequal
        note: Equal numbers would not help while backgrounds differ more than the species do.
    explanation: >-
      Clustering finds the strongest structure under its distance measure, which need not be the one
      you care about. Without labels, nothing tells it that species matters. Use features that
      reflect species, or supply labels.

  - id: ml-basics-numbers-as-categories
    difficulty: medium
    tags: [ml-basics.classification-task, ml-basics.regression-task]
    prompt: Each of these targets is stored as a number. Which is best treated as classification?
    options:
      - right: The route number of the bus that a rider will take
      - wrong: The number of minutes by which a bus will be late
        note: Delay is a quantity, and being one minute out is better than being ten out.
      - wrong: The number of riders that a bus route will carry today
        note: A count is discrete, but its order and differences matter, so it suits regression.
      - wrong: The litres of fuel that a bus will use on its route
        note: Fuel use is a continuous quantity, a standard regression target.
    explanation: >-
      A route number names a category, so predicting it is classification. Route 20 is not twice
      route 10, and predicting 15 is no compromise between them. What a target means decides the
      task, not how it is stored.

  - id: ml-basics-several-tags-at-once
    kind: text
    difficulty: easy
    tags: [ml-basics.classification-task]
    prompt: >-
      A model may tag one photo with any subset of "beach", "dog" and "sunset", including all three
      at once. What is this kind of classification called?
    answer: [multi-label, multilabel, multi-label classification, multilabel classification, multi-label learning, multilabel learning, multi-label image classification]
    explanation: >-
      In multi-label classification, each example can carry several labels at once. In multi-class
      classification, by contrast, exactly one of the classes applies.

  - id: ml-basics-predicting-a-quantity
    kind: text
    difficulty: easy
    tags: [ml-basics.regression-task]
    prompt: >-
      From past harvests, a model learns to predict a field's yield in tonnes, given its soil type
      and seed variety. What kind of supervised task is this?
    answer: [regression, regression task, regression problem, supervised regression, regression analysis, regression model]
    explanation: >-
      Predicting a numeric quantity is regression. The type of the target decides this, so it makes
      no difference that both inputs are categories.

  - id: ml-basics-few-labels
    difficulty: easy
    tags: [ml-basics.semi-supervised]
    prompt: >-
      One model is trained from scratch on 300 labelled X-rays together with 40,000 unlabelled ones
      from the same clinic. No further labels are requested. What is this setting called?
    options:
      - right: Semi-supervised learning
      - wrong: Transfer learning
        note: That reuses what was learnt on another task or domain. Here there is one of each.
      - wrong: Active learning
        note: An active learner chooses examples and asks for their labels.
      - wrong: Unsupervised representation learning
        note: That uses no labels, whereas the 300 labels take part in this training.
    explanation: >-
      Semi-supervised learning combines a few labelled examples with many unlabelled ones. The
      unlabelled data show where the inputs lie, and the labels say which regions belong to which
      class.

  - id: ml-basics-when-unlabelled-data-help
    difficulty: hard
    tags: [ml-basics.semi-supervised, ml-basics.generative-discriminative]
    prompt: >-
      Logistic regression is fitted by maximum likelihood, with no model of the inputs x. You add
      many unlabelled points, each contributing log Σ P(y | x) to the log-likelihood, summed over the
      possible labels y. What happens to the fitted boundary?
    options:
      - right: It stays exactly where it was
      - wrong: It moves to a gap in the data
        note: That needs an extra term, such as a penalty on the entropy of the predictions.
      - wrong: It moves to even out the classes
        note: Nothing in this objective rewards predicting the classes equally often.
      - wrong: It moves towards the densest region
        note: The model has no term for P(x), so the density of the inputs cannot affect it.
    explanation: >-
      The class probabilities sum to 1 for any weights, so each unlabelled point adds log 1 = 0.
      Unlabelled data carry information about P(x), and help only when an assumption links P(x) to
      P(y | x), as a generative model or the cluster assumption does.

  - id: ml-basics-transfer-or-semi
    kind: card
    difficulty: easy
    tags: [ml-basics.transfer-learning, ml-basics.semi-supervised]
    prompt: >-
      Transfer learning and semi-supervised learning both make up for scarce labels. Where does each
      get its extra information?
    answer: >-
      Transfer learning reuses what was learnt on a different task or domain, often as pretrained
      weights. Semi-supervised learning uses unlabelled examples from the problem at hand.
    explanation: The two can be combined, by fine-tuning a pretrained model on both kinds of example.

  - id: ml-basics-reuse-a-network
    difficulty: medium
    tags: [ml-basics.transfer-learning]
    prompt: >-
      A large network was trained to sort everyday photos into 1,000 classes. You have 200 labelled
      photos of 5 new kinds of flower. Which plan is likely to work best?
    options:
      - right: Freeze the hidden layers and train a new output layer
      - wrong: Freeze the output layer and train new hidden layers
        note: This keeps the part tied to the old classes and discards the reusable features.
      - wrong: Reset all the weights and train from scratch
        note: Two hundred photos are too few to learn a large network's features well.
      - wrong: Read five of its outputs, with no training
        note: Those outputs stand for the old classes, not for your flowers.
    explanation: >-
      The hidden layers' features carry over to a similar domain, so only a new output layer needs
      to be learnt. That leaves few parameters to fit to 200 photos. With more data, the upper
      layers can be fine-tuned too.

  - id: ml-basics-batch-model-ages
    difficulty: easy
    tags: [ml-basics.batch-learning]
    prompt: >-
      A spam filter is deployed as a pure batch (offline) learner. How does it come to learn a new
      style of spam?
    options:
      - right: It is retrained on an updated data set and redeployed
      - wrong: It adjusts its weights on each new message as it comes
        note: That is online learning.
      - wrong: It takes a gradient step on each new mini-batch of mail
        note: Despite the name, updating on mini-batches as they arrive is online learning.
      - wrong: It adapts by itself as it makes more and more predictions
        note: Making predictions does not change a model's parameters.
    explanation: >-
      A batch learner is trained on a whole data set and then stays fixed, so new patterns need a
      new training run. Between runs its accuracy can decay as the world changes.

  - id: ml-basics-batch-or-online
    kind: multi
    difficulty: medium
    tags: [ml-basics.batch-learning, ml-basics.online-learning]
    prompt: Which requirements favour online (incremental) learning over batch learning?
    options:
      - right: The model must adapt within seconds as tastes shift
      - right: Each example must be deleted straight after it arrives
      - wrong: Each model version must pass an audit before use
        note: A fixed, batch-trained version is easier to audit than one that keeps changing.
      - wrong: Predictions must be served over the internet
        note: '"Online" describes how a model learns. A batch model can serve a website too.'
      - wrong: The fit must not depend on the order of the examples
        note: Incremental updates usually do depend on order, so this favours batch learning.
    explanation: >-
      Online learning updates the model as examples arrive, so it adapts fast and need not store
      them. The price is a model that keeps changing, and that a run of bad data can quickly spoil.

  - id: ml-basics-forgetting-rate
    kind: number
    difficulty: medium
    tags: [ml-basics.online-learning]
    variables:
      rate: [0.1, 0.15, 0.2, 0.25, 0.3]
      old: 10..40 step 10
      jump: [20, 40, 50]
      gap: [1, 2, 3]
    let:
      exact: ln(gap / jump) / ln(1 - rate)
      steps: ceil(exact)
    where: [steps - exact > 0.15, steps - exact < 0.85]
    prompt: >-
      An online learner updates its estimate by m ← m + <<rate>>(x − m) for each new value x. It has
      settled at m = <<old>> when the stream jumps to a constant <<old + jump>>. After how many
      updates is m first within <<gap>> of the new value? Give a whole number.
    answer: <<steps>>
    explanation: >-
      Each update multiplies the error by <<1 - rate>>, so it takes <<steps>> updates to bring
      <<jump>> below <<gap>>. Solving <<jump>> × <<1 - rate>>ⁿ ≤ <<gap>> gives n ≥ <<exact:2>>. A
      higher rate would adapt sooner, but would also follow noise more.

  - id: ml-basics-changing-relationship
    kind: text
    difficulty: easy
    tags: [ml-basics.online-learning, ml-basics.batch-learning]
    prompt: >-
      A deployed model decays because the relationship P(y | x) between inputs and target changes
      over time. What is the two-word name for this?
    answer: [concept drift, concept shift, real concept drift, real drift, conditional shift, posterior shift, posterior drift]
    explanation: >-
      A change over time in how the target depends on the inputs is concept drift. It calls for
      retraining or online updates. It differs from covariate shift, where P(x) changes and P(y | x)
      does not.

  - id: ml-basics-needs-its-examples
    kind: multi
    difficulty: medium
    tags: [ml-basics.instance-based]
    prompt: >-
      After training, you keep any fitted coefficients but delete every stored copy of the training
      examples. Which models can no longer predict?
    options:
      - right: k-nearest neighbours
      - right: Locally weighted regression
      - wrong: Logistic regression
        note: Its weights and bias are all that a prediction needs.
      - wrong: Gaussian naive Bayes
        note: It keeps class priors, means and variances instead of examples.
      - wrong: A multilayer perceptron
        note: Whatever it learnt from the examples is held in its weights.
    explanation: >-
      Instance-based methods predict by comparing a query with stored examples, so they need the
      data at prediction time. Model-based methods compress the data into parameters during
      training.

  - id: ml-basics-lazy-learning
    kind: card
    difficulty: easy
    tags: [ml-basics.instance-based]
    prompt: Why are instance-based learners called lazy, and what does that laziness cost?
    answer: >-
      They merely store the training examples, and put off the work until a query is compared with
      them. Training is nearly free, but memory and prediction time grow with the data set.
    explanation: An eager learner does the work up front, by fitting a model before any query comes.

  - id: ml-basics-what-each-family-models
    kind: card
    difficulty: easy
    tags: [ml-basics.generative-discriminative]
    prompt: >-
      What does a generative classifier model, and what does a discriminative one model? Give an
      example of each.
    answer: >-
      A generative classifier, such as naive Bayes, models the joint P(x, y), usually as
      P(x | y)·P(y). A discriminative one, such as logistic regression, models P(y | x) or the
      boundary directly.
    explanation: A generative classifier gets P(y | x) from its joint model by Bayes' theorem.

  - id: ml-basics-what-the-joint-allows
    kind: multi
    difficulty: medium
    tags: [ml-basics.generative-discriminative]
    prompt: >-
      Gaussian naive Bayes and logistic regression are fitted to the same data. With no further
      modelling, what can the first do that the second cannot?
    options:
      - right: Draw new feature vectors for a chosen class
      - right: Integrate out a feature that is missing at test time
      - right: Say how probable the input itself is, as a density
      - wrong: Give a probability for each class, given the input
        note: Both give P(y | x). Logistic regression models it directly.
      - wrong: Model correlations between features within a class
        note: Naive Bayes assumes that features are independent within a class, so it cannot.
    explanation: >-
      Sampling inputs, marginalising features and scoring inputs all need a distribution over x,
      which a generative model has. Logistic regression treats x as given, so it knows nothing about
      which inputs are likely.

  - id: ml-basics-match-four-jobs
    difficulty: medium
    tags: [ml-basics.task-to-algorithm, probability.mcmc]
    prompt: |-
      Which list gives a suitable method for each job, in order?

      1. Group unlabelled GPS points into winding trails, number unknown.
      2. Draw from a posterior known up to a constant.
      3. Extract the 2 linear features that best separate 3 labelled classes.
      4. Label new cases from two Gaussian classes with equal means but unequal covariances.

      LDA and QDA are linear and quadratic discriminant analysis.
    options:
      - right: DBSCAN; Metropolis–Hastings; LDA; QDA
      - wrong: DBSCAN; expectation–maximisation; PCA; QDA
        note: EM climbs to a point estimate instead of sampling, and PCA ignores the labels.
      - wrong: k-means; Metropolis–Hastings; PCA; QDA
        note: k-means needs the number of groups and makes convex ones, and PCA ignores the labels.
      - wrong: DBSCAN; Metropolis–Hastings; QDA; LDA
        note: QDA gives no linear projection, and LDA cannot tell apart classes with equal means.
    explanation: >-
      The jobs are clustering, sampling, supervised feature extraction and classification. DBSCAN
      follows dense shapes without being told how many. Metropolis–Hastings is MCMC, and needs only
      density ratios. LDA gives up to 3 − 1 = 2 separating directions. QDA fits one covariance for
      each class, so it can use a difference in spread.

  - id: ml-basics-sound-pairings
    kind: multi
    difficulty: medium
    tags: [ml-basics.task-to-algorithm]
    prompt: Which pairs match a task with a method designed for it?
    options:
      - right: "Feature extraction: an autoencoder"
      - wrong: "Clustering: k-nearest neighbours"
        note: k-NN predicts from labelled neighbours. The clustering method is k-means.
      - wrong: "Predicting a price: logistic regression"
        note: Despite its name, logistic regression predicts class probabilities.
      - wrong: "Classification: Hamiltonian Monte Carlo"
        note: That is an MCMC method for drawing samples from a continuous distribution.
    explanation: >-
      An autoencoder learns a compact code from which it can rebuild its input, and that code serves
      as features. Judge a method by what it takes in and gives out, since names can mislead.

  - id: ml-basics-set-before-training
    kind: text
    difficulty: easy
    tags: [ml-basics.hyperparameters]
    prompt: >-
      A tree's depth limit and a ridge penalty's strength are chosen outside the fitting procedure,
      not learnt by it. What is such a setting called?
    answer: [hyperparameter, hyper-parameter, tuning parameter, model hyperparameter, metaparameter, meta-parameter]
    explanation: >-
      A hyperparameter controls how a model is fitted, while parameters are what the fitting
      produces. Choose it on validation data, since training error favours the most flexible
      setting.

  - id: ml-basics-no-free-lunch
    difficulty: hard
    tags: [ml-basics.inductive-bias]
    prompt: >-
      A target is drawn uniformly from all Boolean functions of 3 bits. You see its value on 6 of the
      8 inputs, and 5 of those values are 1. What is the best expected accuracy that a learner can
      reach on the other 2 inputs?
    options:
      - right: 1/2
      - wrong: 5/6
        note: This assumes that unseen inputs resemble seen ones, which this prior does not give.
      - wrong: 7/8
        note: This is the accuracy over all 8 inputs, counting the 6 that can be memorised.
      - wrong: 1/4
        note: This is the chance of getting both right, not the expected share that is right.
    explanation: >-
      Four equally likely functions fit the data, and they split evenly on each unseen input, so
      every learner scores 1/2. This is the no-free-lunch theorem in miniature: generalising needs an
      inductive bias that suits the target.

  - id: ml-basics-next-word-targets
    difficulty: easy
    tags: [ml-basics.self-supervised]
    prompt: >-
      A model is trained on raw, unannotated text to predict each word from the words before it.
      Where does its training signal come from?
    options:
      - right: Targets cut from the input data itself
      - wrong: Rewards that follow the model's actions
        note: That is reinforcement learning. Here the right word is known at every position.
      - wrong: Labels spread from a small labelled set
        note: That is semi-supervised learning. There is no labelled set here.
      - wrong: Its own most confident labels from a first model
        note: That is self-training, which needs some labels to start from.
    explanation: >-
      This is self-supervised learning, in which part of each example is hidden and used as the
      target. It has an ordinary supervised loss but needs no labelling, so it scales to huge
      collections of raw data.

  - id: ml-basics-shifted-class-prior
    difficulty: hard
    tags: [ml-basics.generative-discriminative, probability.bayes-theorem]
    variables:
      p: [0.6, 0.7, 0.75, 0.8, 0.9]
      share: [5, 10, 20, 25]
    let:
      prior: share / 100
      pos: p * prior
      neg: (1 - p) * (1 - prior)
    where: [pos / (pos + neg) != prior]
    prompt: >-
      A generative classifier with equal class priors gives P(fraud | x) = <<p>> for a claim. In
      deployment <<share>>% of claims are fraud, and P(x | class) is unchanged. What should the
      probability for this claim be there?
    options:
      - right: <<pos / (pos + neg):3>>
      - wrong: <<p:3>>
        note: The likelihoods are unchanged, but the posterior depends on the prior too.
      - wrong: <<pos / 0.5:3>>
        note: This rescales the fraud score by new prior over old, but does not renormalise.
      - wrong: <<pos:3>>
        note: This multiplies by the new prior, but does not divide by the total over both classes.
    explanation: >-
      Swap in the new priors and renormalise: <<pos>>/(<<pos>> + <<neg>>) = <<pos / (pos + neg):3>>.
      With equal priors, the likelihoods must stand in the ratio <<p>> to <<1 - p>>. Those are
      multiplied by <<prior>> and <<1 - prior>>, and nothing needs retraining.
