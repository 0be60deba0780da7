topic: pac-learning
name: PAC learning
area: Learning foundations
aliases:
  - pac learning
  - pac
  - learning theory
  - probably approximately correct
  - colt
  - valiant
questions:
  - id: pac-learning-founder
    kind: text
    difficulty: easy
    tags: [pac-learning.origin]
    prompt: >-
      Who founded PAC learning with the 1984 paper “A Theory of the Learnable”? The surname is
      enough.
    answer:
      - Valiant
      - Leslie Valiant
      - Les Valiant
      - L. Valiant
      - L. G. Valiant
      - Leslie G. Valiant
      - Leslie Gabriel Valiant
    explanation: >-
      Leslie Valiant introduced the model in 1984. It made “can this be learnt?” a mathematical
      question about data and running time, and started computational learning theory (COLT).

  - id: pac-learning-founding-idea
    difficulty: easy
    tags: [pac-learning.origin]
    prompt: >-
      Earlier theories of inductive inference asked a learner to identify its target exactly, given
      unlimited time. What did the 1984 model that became PAC learning ask for instead?
    options:
      - wrong: An exact match, at polynomial cost
        note: >-
          Random examples may never reveal the target's value on rare inputs, so the model settles
          for small error.
      - wrong: A posterior over targets, from a known prior
        note: That is Bayesian inference. The PAC model puts no prior on the target.
      - wrong: An exact match, from the shortest program
        note: Exact identification is the demand that PAC learning dropped.
      - right: A likely close match, at polynomial cost
    explanation: >-
      The model gave up exactness and certainty, and demanded efficiency in return. This brought
      complexity theory into the study of learning: a class counts as learnable if feasible amounts
      of data and time suffice.

  - id: pac-learning-letters
    kind: text
    difficulty: easy
    tags: [pac-learning.acronym]
    prompt: In learning theory, what does PAC stand for?
    answer:
      - probably approximately correct
      - probably approximately correct learning
      - probably, approximately correct
      - probably, approximately, correct
    explanation: >-
      PAC stands for probably approximately correct. With high probability over the sample, the
      learner returns a hypothesis whose error is small.

  - id: pac-learning-two-hedges
    kind: card
    difficulty: medium
    tags: [pac-learning.acronym, pac-learning.epsilon, pac-learning.delta]
    prompt: >-
      The P and the A of PAC each weaken the demand that a learner be right. Why is each concession
      needed?
    answer: >-
      “Probably” (δ): a random sample can, by bad luck, be unrepresentative. “Approximately” (ε):
      even a typical finite sample misses rare inputs, whose labels the learner then cannot know.
    explanation: >-
      One concession covers unlucky samples, and the other covers rare inputs. More data shrinks
      both, but in general removes neither.

  - id: pac-learning-delta-meaning
    difficulty: easy
    tags: [pac-learning.delta]
    prompt: >-
      A PAC learner is run with error parameter ε = 0.1 and confidence parameter δ = 0.02. What does
      the 0.02 bound?
    options:
      - right: The chance of a sample that leads to true error above 0.1
      - wrong: The chance that a given fresh input is misclassified
        note: That is the true error of the hypothesis, which ε bounds.
      - wrong: The share of the training sample that may be misclassified
        note: That is the training error of one run. δ concerns how often a whole run fails.
      - wrong: The chance that a given training label has been flipped
        note: That would be a noise rate. The basic model has no label noise.
    explanation: >-
      δ bounds the probability that the whole learning run fails. Over repeated draws of the
      training set, at most 2% of runs may return a hypothesis with true error above 0.1.

  - id: pac-learning-true-error
    kind: number
    difficulty: medium
    tags: [pac-learning.epsilon, pac-learning.concept]
    variables:
      a: 0.30..0.50 step 0.05
      b: 0.02..0.15
      c: 0.03..0.20
    let:
      d: 1 - a - b - c
    where:
      - abs(d - b - c) > 0.015
      - abs(a - b - c) > 0.015
    prompt: >-
      Inputs are two bits, and x₁x₂ = 00, 01, 10, 11 occur with probabilities <<a:2>>, <<b:2>>,
      <<c:2>>, <<d:2>>. The target is x₁ OR x₂, and a learner returns h = x₁ AND x₂. What is the
      smallest ε for which h meets the PAC demand error(h) ≤ ε? Give two decimals.
    answer: <<b + c:2>>
    tolerance: 0.004
    explanation: >-
      True error is the probability of the inputs where h and the target disagree, here <<b + c:2>>.
      OR and AND differ on 01 and 10, which weigh <<b:2>> + <<c:2>>. Inputs are weighted by
      probability, so disagreeing on two of four does not make the error 0.5.

  - id: pac-learning-price-of-confidence
    difficulty: medium
    tags: [pac-learning.epsilon, pac-learning.delta]
    prompt: >-
      A consistent learner uses the sample size m = (ln|H| + ln(1/δ))/ε, with |H| = 10⁶, ε = 0.1 and
      δ = 0.01. Which of these raises m the most?
    options:
      - wrong: Raising |H| to 10¹²
        note: The bracket goes from ln 10⁸ to ln 10¹⁴, so m grows by a factor of 1.75.
      - wrong: Lowering ε to 0.08 and δ to 0.001
        note: The factors are 1.25 and 9/8, which multiply to about 1.41.
      - right: Lowering ε to 0.05
      - wrong: Lowering δ to 0.000001
        note: The bracket goes from ln 10⁸ to ln 10¹², so m grows by a factor of 1.5.
    explanation: >-
      Halving ε doubles m, whereas δ and |H| act through logarithms. The bracket starts at ln 10⁸,
      so to double it you would have to multiply |H|/δ by 10⁸. Confidence is cheap and accuracy is
      dear.

  - id: pac-learning-what-is-promised
    kind: multi
    difficulty: medium
    tags: [pac-learning.guarantee]
    prompt: >-
      A learner meets the PAC guarantee with ε = 0.05 and δ = 0.01, and is given enough examples.
      Which of these outcomes does the guarantee still allow?
    options:
      - wrong: One run in ten, in the long run, ends with true error above 5%
        note: The long-run share of such runs is at most δ, which is one in a hundred.
      - right: One particular run returns a hypothesis with 40% true error
      - right: The hypothesis is wrong on a whole region of probability 0.03
      - right: The hypothesis has 50% error under a different input distribution
    explanation: >-
      The guarantee limits how often a run ends with error above ε under the training distribution,
      and nothing more. It does not say how bad a failed run is, where the errors fall, or what
      happens when the distribution changes.

  - id: pac-learning-expected-error
    difficulty: hard
    tags: [pac-learning.guarantee, pac-learning.delta]
    variables:
      eps: [0.04, 0.05, 0.08, 0.1, 0.15, 0.2]
      delta: [0.02, 0.05, 0.1, 0.2]
    let:
      key: (1 - delta) * eps + delta
    prompt: >-
      With probability at least <<1 - delta:2>>, a learner returns a classifier of true error at
      most <<eps:2>>. You know nothing else about it. What is the tightest upper bound on its
      expected true error, averaged over training samples?
    options:
      - right: <<key:4>>
      - wrong: <<eps:4>>
        note: This ignores the failed runs, whose error can be as high as 1.
      - wrong: <<eps * (1 - delta):4>>
        note: This counts the failed runs as having no error.
      - wrong: <<eps + delta:4>>
        note: >-
          This is a valid bound but not the tightest: it charges the failed runs ε on top of an
          error of 1.
    explanation: >-
      At worst, good runs have error ε and failed runs have error 1, so the bound is (1 − δ)ε + δ.
      Here that is <<1 - delta:2>> × <<eps:2>> + <<delta:2>> = <<key:4>>.

  - id: pac-learning-count-inputs
    difficulty: easy
    tags: [pac-learning.instance-space]
    variables:
      n: 5..12
    prompt: >-
      Each patient is described by <<n>> yes-or-no attributes, all recorded, and is labelled ill or
      well. How many points does the instance space have?
    options:
      - wrong: <<2 * n>>
        note: The choices for the attributes multiply. They do not add.
      - wrong: <<n ^ 2>>
        note: This swaps the base and the exponent.
      - wrong: <<2 ^ (n + 1)>>
        note: This counts the label as an attribute. An instance is the input alone.
      - right: <<2 ^ n>>
    explanation: >-
      Each attribute doubles the number of possible inputs, so <<n>> of them give <<2 ^ n>>. The
      instance space is {0, 1}ⁿ, the set of everything that the learner could be asked to label.

  - id: pac-learning-unseen-inputs
    kind: number
    difficulty: medium
    tags: [pac-learning.instance-space, pac-learning.concept]
    variables:
      n: [3, 4]
      m: 2..13
    let:
      u: 2 ^ n - m
    where:
      - u >= 3
      - u <= 10
      - u != m
      - u != n
    prompt: >-
      The hypothesis class holds every Boolean function of <<n>> bits. You have seen the noise-free
      labels of <<m>> distinct inputs. Exactly how many hypotheses agree with all of them?
    answer: <<2 ^ u>>
    explanation: >-
      Each unseen input can be labelled either way, and <<u>> are unseen, which leaves <<2 ^ u>>
      hypotheses. There are <<2 ^ n>> inputs in all, and <<2 ^ n>> − <<m>> = <<u>>. On any unseen
      input the survivors split evenly, so a class with no restriction cannot generalise.

  - id: pac-learning-what-is-a-concept
    difficulty: easy
    tags: [pac-learning.concept]
    prompt: In PAC learning over an instance space X, what kind of object is a single concept?
    options:
      - wrong: A finite labelled sample from X
        note: A sample shows the concept's values at a few points. The concept labels all of X.
      - right: A function from X to {0, 1}
      - wrong: A probability distribution on X
        note: That decides which inputs are drawn, not how they are labelled.
      - wrong: A family of subsets of X
        note: One subset is a concept. A family of them is a concept class.
    explanation: >-
      A concept gives every instance a yes-or-no label. Equivalently, it is the subset of X that it
      labels positive. Writing the labels as 0/1 or as ±1 is a matter of convention.

  - id: pac-learning-distribution-free
    difficulty: easy
    tags: [pac-learning.distribution-free]
    prompt: The PAC model is called distribution-free. What does that mean?
    options:
      - right: One sample bound holds for every fixed input distribution
      - wrong: The distribution may change between training and testing
        note: >-
          It is arbitrary but fixed: error is measured under the distribution that gave the sample.
      - wrong: The inputs are assumed to be uniformly distributed
        note: That is distribution-specific learning, which is an easier demand.
      - wrong: The examples need not be drawn at random
        note: >-
          They are still random draws. What is unrestricted is the distribution that they come from.
    explanation: >-
      The learner must succeed whatever the input distribution is, without being told it. The same
      sample size has to serve for all distributions, so PAC bounds are worst-case bounds.

  - id: pac-learning-unseen-region
    difficulty: medium
    tags: [pac-learning.distribution-free, pac-learning.epsilon]
    prompt: >-
      An adversary picks the input distribution so that some region almost never shows up in
      training. Why does this not defeat a PAC learner?
    options:
      - wrong: The learner can ask for more labels from that region
        note: The basic model has no queries. The learner takes the examples that come.
      - wrong: The learner knows the distribution and reweights the data
        note: The distribution is unknown to the learner.
      - wrong: The target is assumed to be constant on rare regions
        note: The target can be any concept in the class, whatever it does on rare inputs.
      - right: Mistakes there add almost nothing to the true error
    explanation: >-
      Error is measured under the training distribution, so a region that is rare in training is as
      rare in testing. The learner may be wholly wrong there at little cost. This is what makes a
      guarantee for all distributions possible.

  - id: pac-learning-breaks-iid
    kind: multi
    difficulty: medium
    tags: [pac-learning.iid]
    prompt: >-
      Standard PAC bounds assume that training and test examples are i.i.d. draws from one
      distribution. Which of these break that assumption?
    options:
      - wrong: The same input happens to be drawn twice
        note: Independent draws can repeat.
      - right: The examples are consecutive frames of one video
      - right: The model is trained on adults and tested on children
      - wrong: Two features of each example are strongly correlated
        note: Independence is needed between examples, not between the features of one example.
      - wrong: One class makes up 99% of the population
        note: A skewed distribution is still one fixed distribution.
    explanation: >-
      Video frames are not independent, and adults and children are not identically distributed. The
      assumption concerns how examples are drawn. It puts no condition on the shape of the
      distribution.

  - id: pac-learning-bad-hypothesis-survives
    kind: number
    difficulty: medium
    tags: [pac-learning.iid]
    variables:
      eps: [0.1, 0.15, 0.2, 0.25]
      m: 5..14
    let:
      p: (1 - eps) ^ m
    prompt: >-
      A fixed hypothesis has true error <<eps>>. What is the probability that it classifies all of
      <<m>> i.i.d. examples correctly? Give three decimals.
    answer: <<p:3>>
    tolerance: 0.001
    explanation: >-
      Independent draws multiply, so the probability is (1 − ε)ᵐ = <<p:3>>. Here 1 − ε = <<1 - eps>>
      and m = <<m>>. PAC proofs bound this by exp(−εm), then add it up over all the bad hypotheses.

  - id: pac-learning-proper
    kind: text
    difficulty: easy
    tags: [pac-learning.learner-output]
    prompt: >-
      A PAC learner for a concept class C is required to return a hypothesis that itself belongs to
      C. What one word describes this kind of learning?
    answer:
      - proper
      - proper learning
      - proper PAC learning
      - proper PAC
      - proper learner
      - properly
      - representation-dependent
      - properly learnable
      - properly PAC learnable
      - proper learnability
    explanation: >-
      A proper learner must output a member of the class being learnt. An improper one may return
      any hypothesis that can be evaluated efficiently, which sometimes makes the computation far
      easier.

  - id: pac-learning-elimination
    difficulty: medium
    tags: [pac-learning.learner-output]
    prompt: >-
      A learner for conjunctions over x₁…x₄ starts with all eight literals and deletes each one that
      a positive example contradicts. It sees the positive examples 1011 and 1001 and the negative
      example 0100, with bits in the order x₁x₂x₃x₄. Which hypothesis does it return?
    options:
      - wrong: x₁ ∧ x₄
        note: This fits the data too, but no positive example contradicts ¬x₂, so it stays.
      - wrong: x₁ ∧ ¬x₂ ∧ x₃ ∧ x₄
        note: This is the hypothesis after the first example. The second contradicts x₃.
      - wrong: x₁ ∧ ¬x₂ ∧ ¬x₃ ∧ x₄
        note: The first example has already deleted ¬x₃, and a deleted literal never returns.
      - right: x₁ ∧ ¬x₂ ∧ x₄
    explanation: >-
      The literals that survive are those true in both positive examples: x₁, ¬x₂ and x₄. This is
      the most specific consistent conjunction. It need not equal the target, but with enough
      examples it is close to it.

  - id: pac-learning-example-oracle
    difficulty: easy
    tags: [pac-learning.example-oracle]
    prompt: >-
      In the modern textbook PAC model, with target c and input distribution D, what does one call
      to the example oracle EX(c, D) return?
    options:
      - wrong: An input that the current hypothesis gets wrong
        note: That is the counterexample returned by an equivalence query.
      - wrong: A random input from D, without a label
        note: Unlabelled inputs say nothing about which concept is the target.
      - right: A random input from D, with its label
      - wrong: The label of an input that the learner picks
        note: That needs an active learner. EX takes no argument from the learner.
    explanation: >-
      Each call returns a pair (x, c(x)), with x drawn afresh from D. The learner is passive: it
      decides how many examples to take, but not which.

  - id: pac-learning-needle
    difficulty: medium
    tags: [pac-learning.example-oracle, pac-learning.guarantee]
    prompt: >-
      The target labels exactly one unknown string of 40 bits positive. A passive learner gets 1,000
      labelled examples, drawn uniformly, and all are negative. It returns “negative everywhere”.
      Has it met the PAC accuracy demand for ε = 0.01?
    options:
      - wrong: 'Yes: zero training error implies it'
        note: A hypothesis can fit a sample and still have a large true error.
      - right: 'Yes: its true error is 2⁻⁴⁰'
      - wrong: 'No: it misses every positive input'
        note: >-
          Its recall is zero, but PAC error weights inputs by probability, and that input has almost
          none.
      - wrong: 'No: it has seen under 99% of the inputs'
        note: >-
          The demand concerns the error of the hypothesis, not how much of the space was sampled.
    explanation: >-
      The hypothesis is wrong on one input of probability 2⁻⁴⁰, far below ε. Random examples would
      take about 10¹² draws to reveal that string, but the learner is asked to predict well, not to
      identify the target.

  - id: pac-learning-query-name
    kind: text
    difficulty: easy
    tags: [pac-learning.membership-query]
    prompt: >-
      A learner builds an input of its own choosing and asks an oracle whether the target labels it
      positive. What is this type of query called?
    answer:
      - membership query
      - membership
      - membership queries
      - MQ
      - membership oracle
      - membership oracle query
    explanation: >-
      A membership query asks whether a chosen input belongs to the target concept. It lets the
      learner experiment, for example by changing one bit at a time, where random examples leave it
      to wait.

  - id: pac-learning-query-deduction
    kind: multi
    difficulty: hard
    tags: [pac-learning.membership-query, pac-learning.monotone-dnf]
    prompt: >-
      The target is an unknown monotone DNF over x₁x₂x₃x₄. Queries reveal f(1100) = 1, f(0101) = 1
      and f(1011) = 0. Which of these labels follow without another query?
    options:
      - right: f(0011) = 0
      - right: f(0111) = 1
      - wrong: f(0100) = 0
        note: 0100 is not below 1011. The target x₂ fits all three answers and labels it 1.
      - wrong: f(0110) = 1
        note: 0110 is above neither positive input. The target x₁x₂ ∨ x₂x₄ fits and labels it 0.
      - right: f(1110) = 1
    explanation: >-
      Turning bits on keeps a positive input positive, and turning bits off keeps a negative input
      negative. So 1110 follows from 1100, 0111 from 0101, and 0011 from 1011. The other two inputs
      are settled by no answer.

  - id: pac-learning-monotone-form
    difficulty: easy
    tags: [pac-learning.monotone-dnf]
    prompt: Which of these formulas is written as a monotone DNF?
    options:
      - wrong: (a ∧ ¬b) ∨ (c ∧ d)
        note: This is a DNF, but it has a negated variable.
      - wrong: (¬a ∨ b) ∧ (c ∨ ¬d)
        note: This is a CNF, and it has negated variables.
      - right: (a ∧ b) ∨ (b ∧ c ∧ d)
      - wrong: (a ∨ b) ∧ (b ∨ c ∨ d)
        note: 'This is monotone, but it is an AND of ORs: a CNF.'
    explanation: >-
      A monotone DNF is an OR of AND terms in which no variable is negated. Switching an input from
      0 to 1 can therefore never switch the output from 1 to 0.

  - id: pac-learning-monotone-algorithm
    kind: card
    difficulty: medium
    tags: [pac-learning.monotone-dnf, pac-learning.membership-query]
    prompt: >-
      You are learning a monotone DNF and find a positive example that your hypothesis misses. How
      do you extract a new term from it with at most n queries, for n variables?
    answer: >-
      Go through its 1s, asking for the label with that bit turned off, and leave the bit off
      whenever the label stays positive. The 1s that remain form a minimal term of the target, which
      you OR into the hypothesis.
    explanation: >-
      Monotonicity makes a greedy walk down to a minimal positive input work. Each missed example
      yields a new term, so a target of s terms takes at most s·n such queries.

  - id: pac-learning-dnf-status
    difficulty: easy
    tags: [pac-learning.dnf-hardness]
    prompt: >-
      What is known about distribution-free PAC learning of polynomial-size DNF formulas from random
      examples, when the hypothesis may take any efficiently computable form?
    options:
      - right: Polynomially many examples suffice, but no polynomial-time learner is known
      - wrong: A polynomial-time learner is known, but it needs the uniform distribution
        note: From random examples alone, the best known time is quasi-polynomial even there.
      - wrong: A polynomial-time learner is known, which adds one term per positive example
        note: >-
          That memorises the sample. Under a spread-out distribution it misses nearly all new
          positives.
      - wrong: A polynomial-time learner has been ruled out, with no unproved assumption
        note: If P = NP there would be such a learner, so that proof would show P ≠ NP.
    explanation: >-
      The obstacle for DNF is computation, not data. NP-hardness results cover learners that must
      output a DNF. With any output form allowed, hardness is known only under stronger assumptions.

  - id: pac-learning-three-term-dnf
    difficulty: hard
    tags: [pac-learning.dnf-hardness, pac-learning.learner-output]
    prompt: >-
      Unless RP = NP, no efficient PAC learner for 3-term DNF can always output a 3-term DNF. Yet
      the class is efficiently learnable if the output may be a 3-CNF. Why does that help?
    options:
      - wrong: There are fewer 3-CNFs, so the search ends sooner
        note: There are far more of them. The larger class needs more examples but less computation.
      - wrong: Each 3-CNF can be rewritten as a 3-term DNF afterwards
        note: The inclusion runs the other way. Otherwise the hardness result would be contradicted.
      - wrong: Satisfiability of a 3-CNF can be decided in polynomial time
        note: >-
          3-SAT is NP-complete. The learner evaluates clauses on examples and never has to solve it.
      - right: A 3-CNF that fits the sample is easy to find, and one exists
    explanation: >-
      By distributing OR over AND, every 3-term DNF is a 3-CNF, and those can be learnt by
      elimination. List all O(n³) clauses and delete each one that a positive example violates. The
      hardness lay in the output form.

  - id: pac-learning-crypto-barrier
    difficulty: medium
    tags: [pac-learning.crypto-hardness]
    prompt: >-
      Suppose that secure pseudorandom functions can be computed by the circuits in a class C of
      polynomial-size circuits. What follows for PAC learning C?
    options:
      - wrong: It is hard to output a circuit from C, but easy to output a larger one
        note: Any efficient predictor, in any form, would tell the function from a random one.
      - wrong: It is hard from random examples, but easy once inputs can be chosen
        note: Pseudorandom functions stay unpredictable when the observer chooses the inputs.
      - right: No polynomial-time learner exists, whatever form its output takes
      - wrong: No learner succeeds from polynomially many examples, however slow
        note: >-
          A slow learner can try every small circuit, and polynomially many examples suffice for it.
    explanation: >-
      An efficient learner would predict the function on new inputs, and so tell it apart from a
      truly random one. That would break its security. The barrier is about time, and it does not
      depend on how the hypothesis is written.

  - id: pac-learning-crypto-link
    kind: card
    difficulty: medium
    tags: [pac-learning.crypto-hardness]
    prompt: >-
      Why would an efficient PAC learner for all polynomial-size circuits break public-key
      encryption?
    answer: >-
      Anyone with the public key can encrypt random bits, which gives labelled examples of the
      decryption function. That function is a small circuit, so the learner would produce a rule
      that decrypts most new ciphertexts.
    explanation: >-
      Decryption is a concept for which anyone can make training data. If the encryption is secure,
      that concept cannot be learnt efficiently.

  - id: pac-learning-agnostic-promise
    difficulty: medium
    tags: [pac-learning.agnostic]
    prompt: >-
      The best hypothesis in H has true error 0.12, and the Bayes-optimal classifier has 0.04. An
      agnostic PAC learner for H runs with ε = 0.03. What is the lowest true error that it promises,
      with probability 1 − δ, not to exceed?
    options:
      - right: '0.15'
      - wrong: '0.03'
        note: That is the realisable promise, which needs a perfect hypothesis in H.
      - wrong: '0.07'
        note: The benchmark is the best hypothesis in H, not the Bayes classifier.
      - wrong: '0.12'
        note: This is the best error in H, which the learner may exceed by ε.
    explanation: >-
      An agnostic learner promises to come within ε of the best in its class: 0.12 + 0.03 = 0.15.
      The gap between 0.12 and 0.04 is approximation error, which more data cannot remove.

  - id: pac-learning-agnostic-drops
    difficulty: easy
    tags: [pac-learning.agnostic]
    prompt: Which assumption of basic PAC learning does agnostic PAC learning drop?
    options:
      - wrong: The examples are drawn independently
        note: The agnostic model still takes independent draws.
      - wrong: Training and test data share one distribution
        note: It still measures error under the distribution that gave the sample.
      - wrong: The hypothesis class is fixed before seeing data
        note: The class stays fixed, and its best member is the benchmark.
      - right: Some hypothesis in the class has zero true error
    explanation: >-
      Agnostic learning drops realisability, the assumption that the class holds a perfect
      hypothesis. The labels may be noisy, or follow a rule outside the class.

  - id: pac-learning-noisy-disagreement
    difficulty: hard
    tags: [pac-learning.noise]
    variables:
      eta: [0.1, 0.15, 0.2, 0.25, 0.3]
      err: [0.1, 0.15, 0.2, 0.25, 0.3]
    let:
      seen: eta + (1 - 2 * eta) * err
    where:
      - err != eta
    prompt: >-
      Each label is flipped independently with probability <<eta>>. A hypothesis disagrees with
      these noisy labels with probability <<seen>>. What is its error against the clean target?
    options:
      - wrong: <<(seen - eta) / (1 - eta):3>>
        note: >-
          This takes every flipped label for a disagreement. A flip on a real mistake gives
          agreement.
      - wrong: <<seen * (1 - eta) + (1 - seen) * eta:3>>
        note: This applies the noise a second time instead of undoing it.
      - right: <<err:3>>
      - wrong: <<seen - eta:3>>
        note: Subtracting η forgets that a flip can also hide a real mistake.
    explanation: >-
      Noisy disagreement is η + (1 − 2η) × error, so the error is (<<seen>> −
      <<eta>>)/<<1 - 2 * eta>> = <<err:3>>. A disagreement is either a real mistake left unflipped
      or a right answer that was flipped: error × (1 − η) + (1 − error) × η.

  - id: pac-learning-noise-rate
    difficulty: medium
    tags: [pac-learning.noise]
    prompt: >-
      Under random classification noise, each binary label is flipped independently with a known
      probability η. At which of these rates is learning impossible from any amount of data?
    options:
      - wrong: η = 0.9
        note: Since η is known, inverting every label gives a noise rate of 0.1.
      - right: η = 0.5
      - wrong: η = 0.25
        note: Labels still favour the truth three to one, so more data makes up for the noise.
      - wrong: η = 0.49
        note: The signal is faint and needs a great deal of data, but it is there.
    explanation: >-
      At η = 0.5 each label is a fair coin toss, whatever the target is. At any other known rate the
      labels carry information, and standard sample bounds grow with 1/(1 − 2η)².

  - id: pac-learning-noise-models
    kind: card
    difficulty: easy
    tags: [pac-learning.noise]
    prompt: >-
      How does malicious noise differ from random classification noise in PAC learning, and which
      can be tolerated at higher rates?
    answer: >-
      Random classification noise flips each label independently, and any rate below ½ can be
      overcome with enough data. With malicious noise an adversary replaces a random share of the
      examples, inputs and labels alike. In general, that rate must stay below about ε.
    explanation: >-
      Random flips average out, but an adversary can aim every corruption at one spot. It can make
      two targets that differ on a region of weight about ε look alike.

  - id: pac-learning-conjunction-sample-size
    difficulty: medium
    tags: [pac-learning.guarantee, pac-learning.finite-class-bound]
    variables:
      n: 6..20
      eps: [0.05, 0.1, 0.2]
      delta: [0.01, 0.02, 0.05]
    let:
      m: (n * ln(3) + ln(1 / delta)) / eps
    where:
      - m % 1 > 0.15
      - m % 1 < 0.85
      - abs(n * ln(1.5) / eps - ln(1 / delta) * (1 / eps - 1)) > 2
      - abs((n * ln(3) - ln(3 * n)) / eps - ln(1 / delta) * (1 / eps - 1)) > 2
    prompt: >-
      H holds the conjunctions over <<n>> Boolean variables, where each variable appears plain,
      negated or not at all. The target is in H. By the bound m ≥ (ln|H| + ln(1/δ))/ε, what is the
      least whole m that suffices for a consistent learner with ε = <<eps>> and δ = <<delta>>?
    options:
      - wrong: <<ceil((n * ln(2) + ln(1 / delta)) / eps)>>
        note: This takes |H| = 2ⁿ. Each variable has three possible roles, not two.
      - wrong: <<ceil((ln(3 * n) + ln(1 / delta)) / eps)>>
        note: This takes |H| = 3n. The choices for the variables multiply.
      - wrong: <<ceil(n * ln(3) / eps + ln(1 / delta))>>
        note: This leaves ln(1/δ) out of the division by ε.
      - right: <<ceil(m)>>
    explanation: >-
      Three choices for each variable give |H| = 3ⁿ, so ln|H| = <<n>> × ln 3 = <<n * ln(3):3>>.
      Adding ln(1/<<delta>>) = <<ln(1 / delta):3>> and dividing by <<eps>> gives about <<m:1>>,
      which rounds up to <<ceil(m)>>. The class is exponentially large, but the sample is linear in
      n.

  - id: pac-learning-efficient
    kind: multi
    difficulty: easy
    tags: [pac-learning.guarantee]
    prompt: >-
      A class is efficiently PAC learnable if some learner meets the guarantee in polynomial time.
      In which of these may that time grow polynomially, by the standard definition?
    options:
      - wrong: 2ⁿ, the number of possible inputs
        note: >-
          That would let the learner list every input, which is what efficiency is meant to rule
          out.
      - right: 1/ε, the inverse of the error tolerance
      - right: 1/δ, the inverse of the failure probability
      - right: n, the number of Boolean attributes
      - right: The size of the target's representation
    explanation: >-
      The running time must be polynomial in 1/ε, 1/δ, n and the size of the target. Reading an
      example takes a step, so this bounds the sample size too. The purely statistical definition
      puts no limit on time.
