topic: probability
name: Probability
area: Mathematics for ML
aliases:
  - prob
  - bayes
  - bayes theorem
  - bayes rule
  - conditional probability
  - base rate
questions:
  - id: probability-name-the-posterior
    difficulty: easy
    tags: [probability.posterior]
    prompt: >-
      You apply Bayes' theorem to a hypothesis H after observing data D. Which quantity is the
      posterior?
    options:
      - wrong: P(D | H)
        note: "This is the likelihood: how probable the data would be if the hypothesis held."
      - wrong: P(H)
        note: "This is the prior: the belief in the hypothesis before the data are seen."
      - right: P(H | D)
      - wrong: P(H and D)
        note: This is the joint probability. It must be divided by P(D) to give the posterior.
    explanation: >-
      The posterior is P(H | D), the probability of the hypothesis once the data are known. Bayes'
      theorem gives it as likelihood times prior, divided by the evidence: P(D | H)·P(H)/P(D).

  - id: probability-either-alarm
    difficulty: medium
    tags: [probability.addition-rule]
    prompt: >-
      On any night, one alarm rings with probability 0.3 and another, independently, with
      probability 0.6. What is the probability that at least one rings tonight?
    options:
      - right: "0.72"
      - wrong: "0.90"
        note: Plain addition suits events that cannot both happen. Here it counts the overlap twice.
      - wrong: "0.18"
        note: This is the probability that both ring.
      - wrong: "0.54"
        note: This is the probability that exactly one rings. It leaves out the nights when both do.
    explanation: >-
      Add the two probabilities and subtract the overlap: 0.3 + 0.6 − 0.18 = 0.72. Independence
      makes the overlap 0.3 × 0.6. As a check, neither rings with probability 0.7 × 0.4 = 0.28.

  - id: probability-flagged-weld
    difficulty: medium
    tags: [probability.base-rate, probability.bayes-theorem]
    prompt: >-
      In a factory, 4% of welds are faulty. A scanner flags 90% of faulty welds and 15% of sound
      ones. What is the probability that a flagged weld is faulty?
    options:
      - wrong: "90%"
        note: This is the probability of a flag given a fault, the reverse of what was asked.
      - wrong: "85%"
        note: This is the share of sound welds that pass. It ignores how rare faults are.
      - wrong: "25%"
        note: >-
          This is the odds, true flags divided by false flags. A probability divides by all flags.
      - right: "20%"
    explanation: >-
      Out of 1,000 welds, 36 faulty and 144 sound ones are flagged, so 36/180 = 20% of flags are
      real faults. The counts are 90% of 40 and 15% of 960. Sound welds are so common that their
      false alarms outnumber the true ones.

  - id: probability-third-toss
    difficulty: hard
    tags: [probability.bayes-theorem, probability.posterior]
    prompt: >-
      A bag holds three fair coins and one coin with heads on both sides. You draw one at random,
      toss it twice and get two heads. What is the probability that a third toss of the same coin is
      heads?
    options:
      - wrong: "5/8"
        note: >-
          This is the chance of heads before any toss. It ignores what the two heads reveal about
          the coin.
      - wrong: "4/7"
        note: This is the probability that the coin is two-headed. A fair coin can also land heads.
      - right: "11/14"
      - wrong: "7/10"
        note: This updates on one head. The second head is further evidence for the two-headed coin.
    explanation: >-
      After two heads the coin is two-headed with probability 4/7, so heads comes next with
      probability 4/7 + (3/7)(1/2) = 11/14. Prior times likelihood is 1/4 × 1 = 4/16 for the
      two-headed coin and 3/4 × 1/4 = 3/16 for a fair one. Normalising gives 4/7 and 3/7.
