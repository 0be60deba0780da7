topic: fine-tuning
name: Fine-tuning and preference training
area: Language models
aliases:
  - llm
  - llms
  - large language models
  - nlp
  - finetuning
  - instruction tuning
  - sft
  - lora
  - peft
  - rlhf
  - dpo
  - reward models
  - alignment
  - distillation
questions:
  - id: fine-tuning-instruction-data
    difficulty: easy
    tags: [fine-tuning.supervised]
    prompt: What does supervised instruction tuning train a language model on?
    options:
      - right: Prompts paired with desired responses
      - wrong: Pairs of responses ranked by preference
        note: Those are used in preference training.
      - wrong: Raw web pages with some words hidden
        note: That is a pre-training task.
      - wrong: Scores that a reward model gives its samples
        note: That is reinforcement learning.
    explanation: >-
      The model learns to imitate demonstrations, with the usual next-token loss. What changes from
      pre-training is the data.

  - id: fine-tuning-prompt-masking
    difficulty: medium
    tags: [fine-tuning.supervised]
    prompt: >-
      In instruction tuning, the prompt's tokens are often masked out of the loss. What does this
      mean for those tokens?
    options:
      - wrong: No gradient flows through their keys and values
        note: The response's loss still flows back through attention to them.
      - right: They are read as context, but predicting them is not scored
      - wrong: They are replaced by a special mask token in the input
        note: That is masked language modelling. The input here is intact.
      - wrong: They are hidden from attention while the response is predicted
        note: The response has to depend on the prompt, so it must see it.
    explanation: >-
      A loss mask chooses which predictions count, and leaves the input alone. The model learns to
      answer prompts rather than to write them.

  - id: fine-tuning-losing-old-skills
    kind: text
    difficulty: easy
    tags: [fine-tuning.supervised]
    prompt: >-
      After long fine-tuning on one narrow task, a network becomes much worse at things that it
      could do before. What is this called?
    answer:
      - catastrophic forgetting
      - catastrophic interference
      - forgetting
      - catastrophic forgetting problem
    explanation: >-
      Catastrophic forgetting happens because nothing in the new loss protects old behaviour. Mixing
      in earlier data or limiting the change in the weights reduces it.

  - id: fine-tuning-in-context
    difficulty: easy
    tags: [fine-tuning.supervised]
    prompt: >-
      A model does better at a task when five worked examples are put in its prompt. Which of its
      weights have changed?
    options:
      - right: None of them
      - wrong: The attention projections
        note: The attention patterns change with the input, but the projections do not.
      - wrong: Its output layer
        note: Prompting runs no optimiser.
      - wrong: The token embeddings
        note: The examples' tokens are looked up, not trained.
    explanation: >-
      In-context learning works through the forward pass alone. Its effect is gone once the examples
      leave the prompt.

  - id: fine-tuning-lora-idea
    difficulty: easy
    tags: [fine-tuning.lora]
    prompt: What does LoRA train when it adapts a weight matrix W?
    options:
      - wrong: The largest entries of W, with the others frozen
        note: All of W is frozen, and the update is dense.
      - right: Two thin matrices whose product is added to W
      - wrong: A low-rank matrix that takes the place of W
        note: W stays, at full rank. It is the change that has low rank.
      - wrong: Extra token vectors placed before the input
        note: That is prompt tuning.
    explanation: >-
      LoRA freezes W and learns a low-rank update BA. The adapter is small, so one base model can
      serve many tasks.

  - id: fine-tuning-lora-parameters
    kind: number
    difficulty: medium
    tags: [fine-tuning.lora]
    variables:
      d: [512, 1024, 2048]
      k: [256, 768, 3072]
      r: [4, 8, 16]
    prompt: >-
      LoRA with rank <<r>> is applied to one weight matrix of shape <<d>> × <<k>>. How many
      parameters does it train?
    answer: <<r*(d + k)>>
    explanation: >-
      The factors have shapes <<d>> × <<r>> and <<r>> × <<k>>, so there are <<r*(d + k)>>
      parameters. Full fine-tuning would train <<d*k>>.

  - id: fine-tuning-lora-first-step
    difficulty: hard
    tags: [fine-tuning.lora]
    prompt: >-
      A LoRA layer computes $h = (W + BA)x$, with $W$ frozen, $A$ random and $B = 0$ at the start.
      Let $G = \partial L / \partial (W + BA)$, a generic non-zero matrix. One step of plain SGD is
      taken on $A$ and $B$ with rate $\eta$ and no weight decay. What is $BA$ afterwards?
    options:
      - right: −ηGAᵀA
      - wrong: η²GAᵀBᵀG
        note: This multiplies the two changes together, and is zero as B starts at 0.
      - wrong: '0'
        note: A gets no gradient on this step, but B does.
      - wrong: −ηG
        note: That is the step of full fine-tuning, which need not have low rank.
    explanation: >-
      The gradients are GAᵀ for B and BᵀG = 0 for A, so B becomes −ηGAᵀ and A stays. Their product
      is −ηGAᵀA. If both factors started at zero, neither would ever move.

  - id: fine-tuning-lora-savings
    kind: multi
    difficulty: medium
    tags: [fine-tuning.lora]
    prompt: >-
      Compared with full fine-tuning with Adam, which of these does LoRA on every layer make far
      smaller?
    options:
      - right: The optimiser's state
      - wrong: The memory that holds the base weights
        note: They must all be loaded. Shrinking them takes quantisation.
      - wrong: The arithmetic of a forward pass
        note: The full frozen matrices are still applied.
      - right: The file stored for each task
    explanation: >-
      Gradients, optimiser state and checkpoints are needed only for the small factors. The base
      model still runs in full, and gradients still pass back through it.

  - id: fine-tuning-averaging-adapters
    difficulty: hard
    tags: [fine-tuning.lora]
    prompt: >-
      Two LoRA adapters of rank 4 for one $64 \times 64$ matrix have updates $B_1 A_1$ and $B_2
      A_2$, with generic factors. Method P uses the update $\frac{1}{2}(B_1 A_1 + B_2 A_2)$. Method
      Q averages the factors, and uses $\frac{1}{4}(B_1 + B_2)(A_1 + A_2)$. What are the ranks of
      the two updates?
    options:
      - right: 8 for P and 4 for Q
      - wrong: 4 for P and 4 for Q
        note: The two products span different directions, so their ranks add in P.
      - wrong: 8 for P and 16 for Q
        note: Q expands into four products, but is still a 64 × 4 matrix times a 4 × 64 one.
      - wrong: 8 for P and 8 for Q
        note: Summing the factors first leaves an inner dimension of 4.
    explanation: >-
      P adds two unrelated rank-4 matrices, giving rank 8, while Q has an inner dimension of 4.
      Averaging the factors is therefore not the same as averaging the updates.

  - id: fine-tuning-rlhf-order
    difficulty: easy
    tags: [fine-tuning.reward-model]
    prompt: In classic RLHF, what is the reward model trained on?
    options:
      - wrong: The policy's own log-probabilities for its responses
        note: Those say what is likely, not what people prefer.
      - right: People's comparisons of responses to the same prompt
      - wrong: The next token at each position of a large web corpus
        note: That is pre-training.
      - wrong: The time that each response took to generate
        note: The reward is meant to capture human judgements of quality.
    explanation: >-
      People say which of two or more responses is better, and the reward model learns scores that
      explain those choices. Comparisons are easier to make consistently than absolute ratings.

  - id: fine-tuning-bradley-terry
    kind: number
    difficulty: medium
    tags: [fine-tuning.reward-model]
    variables:
      a: 0.5..2.5 step 0.5
      b: [-1, -0.5, 0.2, 1.2]
    prompt: >-
      A reward model scores response A at <<a>> and response B at <<b>>. Under the Bradley–Terry
      model used to train it, with natural logs and no extra scale, what is the probability that A
      is preferred, to two decimals?
    answer: <<1/(1 + exp(b - a)):2>>
    tolerance: 0.01
    explanation: >-
      The probability is the sigmoid of the difference in rewards, σ(<<a - b>>) =
      <<1/(1 + exp(b - a)):2>>. The level of the scores plays no part.

  - id: fine-tuning-reward-invariance
    kind: multi
    difficulty: medium
    tags: [fine-tuning.reward-model]
    prompt: >-
      A reward model $r(x, y)$ has the loss $-\ln \sigma(r(x, y_w) - r(x, y_l))$, where $y_w$ is the
      preferred and $y_l$ the rejected response to the prompt $x$. Which of these changes to $r$
      leave the loss the same on every possible data set?
    options:
      - wrong: Adding the length of the response
        note: The two responses can differ in length, which changes the difference.
      - wrong: Replacing each reward by its exponential
        note: The order is kept, but the differences are not.
      - right: Adding the length of the prompt
      - wrong: Doubling every reward
        note: That doubles each difference, and makes the predictions more confident.
      - right: Adding 5 to every reward
    explanation: >-
      Any term that depends on the prompt alone cancels in the difference. The data thus fix rewards
      only up to a shift per prompt, and raw scores for different prompts need not be comparable.

  - id: fine-tuning-over-optimisation
    difficulty: medium
    tags: [fine-tuning.rlhf]
    prompt: >-
      As reinforcement learning goes on, the reward model's score keeps rising, but people rate the
      outputs worse. What is the usual explanation?
    options:
      - right: The policy is exploiting flaws in the reward model
      - wrong: The reward has a constant offset from people's ratings
        note: A constant offset changes no preference.
      - wrong: The gradient of the reward has vanished
        note: The score is still rising.
      - wrong: The policy has stayed too close to its starting point
        note: Its outputs, and so their ratings, would then hardly change.
    explanation: >-
      The reward model is a proxy, accurate mainly near the data that it was trained on. Optimising
      it hard finds outputs that it overrates, which is called reward hacking.

  - id: fine-tuning-why-kl
    difficulty: medium
    tags: [fine-tuning.rlhf]
    prompt: >-
      RLHF subtracts β times the KL divergence of the policy from a frozen reference model. What
      happens to the optimal policy as β grows very large?
    options:
      - wrong: It approaches a uniform distribution
        note: That is the effect of a large entropy bonus.
      - right: It stays very near to its reference
      - wrong: It always gives the top-scoring response
        note: That is the limit as β falls to 0.
      - wrong: It minimises the reward model's score
        note: The reward becomes irrelevant, not reversed.
    explanation: >-
      A large β makes any departure from the reference too costly. A moderate one lets the policy
      improve while staying where the reward model can be trusted.

  - id: fine-tuning-optimal-policy
    kind: number
    difficulty: hard
    tags: [fine-tuning.rlhf]
    variables:
      p: [0.1, 0.2, 0.25]
      a: [1.5, 2, 2.5]
      b: [0.5, 1]
      k: [0.5, 1, 2]
    let:
      o: p/(1 - p)*exp((a - b)/k)
    prompt: >-
      A prompt has two possible responses. The reference policy $\pi_0$ gives y₁ probability <<p>>,
      and the rewards are r(y₁) = <<a>> and r(y₂) = <<b>>. A policy $\pi$ maximises
      $\mathbb{E}_{\pi}[r(y)] - \beta\, \mathrm{KL}(\pi \| \pi_0)$, with natural logs and β = <<k>>.
      What is $\pi(y_1)$, to two decimals?
    answer: <<o/(1 + o):2>>
    tolerance: 0.01
    explanation: >-
      The optimum is proportional to the reference probability times exp(r/β), which gives
      <<o/(1 + o):2>>. The reference odds of <<p/(1 - p):3>> are multiplied by exp(<<(a - b)/k>>) to
      give <<o:3>>.

  - id: fine-tuning-dpo-skips
    kind: multi
    difficulty: medium
    tags: [fine-tuning.dpo]
    prompt: >-
      Which parts of classic RLHF does standard direct preference optimisation (DPO) do without?
    options:
      - right: Sampling from the policy during training
      - right: A separately trained reward model
      - wrong: Log-probabilities from a reference model
        note: Its loss compares the policy with a reference.
      - wrong: Pairs of preferred and rejected responses
        note: They are its training data.
    explanation: >-
      DPO writes the reward in terms of the policy and the reference, and fits the preferences
      directly. Training is then a classification loss on a fixed set of pairs.

  - id: fine-tuning-dpo-both-fall
    difficulty: medium
    tags: [fine-tuning.dpo]
    prompt: >-
      The DPO loss is $-\ln \sigma(\beta (h_w - h_l))$, where $h = \ln \pi(y|x) - \ln \pi_0(y|x)$
      for the preferred response $y_w$ or the rejected one $y_l$. The reference $\pi_0$ gives them
      log-probabilities −20 and −12 respectively. After training, the policy gives −23 and −19. With
      $\beta = 0.5$, what is the loss on this pair?
    options:
      - right: '0.13'
      - wrong: '2.13'
        note: This compares the policy's own log-probabilities, without the reference.
      - wrong: '0.69'
        note: That is the starting loss, when the policy equals the reference.
      - wrong: '1.70'
        note: This uses the preferred response's change and ignores the rejected one's.
    explanation: >-
      The changes are −3 and −7, so the loss is −ln σ(0.5 × 4) ≈ 0.13. It has fallen from ln 2,
      although the preferred response became less likely and still trails the other. DPO rewards
      only the margin relative to the reference.

  - id: fine-tuning-verifiable-reward
    kind: multi
    difficulty: medium
    tags: [fine-tuning.rlhf]
    prompt: >-
      A model is trained by comparing each sampled answer's reward with the mean reward of 8 samples
      for the same prompt. The reward is 1 if right and 0 if wrong. Which prompts give no learning
      signal from the reward?
    options:
      - right: Those where all 8 samples are right
      - wrong: Those where exactly 1 sample is right
        note: That sample stands out, with an advantage of 0.875.
      - wrong: Those where exactly 4 samples are right
        note: These have advantages of +0.5 and −0.5.
      - right: Those where all 8 samples are wrong
    explanation: >-
      If all samples get the same reward, each advantage is zero. Learning needs prompts that the
      model solves some of the time.

  - id: fine-tuning-student-teacher
    kind: text
    difficulty: easy
    tags: [fine-tuning.distillation]
    prompt: >-
      A small model is trained to match the output probabilities of a large one. What is this
      technique called?
    answer:
      - knowledge distillation
      - distillation
      - model distillation
      - distilling
      - KD
      - teacher-student training
      - teacher-student learning
      - student-teacher training
      - student-teacher learning
      - teacher-student distillation
      - logit distillation
      - teacher-student
      - student-teacher
    explanation: >-
      Distillation trains a student on a teacher's predictions. The student is cheaper to run, and
      often better than if it had been trained on the labels alone.

  - id: fine-tuning-soft-targets
    difficulty: medium
    tags: [fine-tuning.distillation]
    prompt: In distillation, why is the teacher's softmax often run at a temperature above 1?
    options:
      - wrong: To make its forward pass cheaper to compute
        note: The cost is the same.
      - wrong: To bring its targets closer to one-hot labels
        note: That is what a low temperature does.
      - wrong: To correct its top prediction where that is wrong
        note: Temperature never changes which class is on top.
      - right: To bring out how it ranks the unlikely classes
    explanation: >-
      A higher temperature enlarges the small probabilities, which show which classes the teacher
      finds alike. A hard label carries none of this.

  - id: fine-tuning-dpo-fixed-point
    kind: multi
    difficulty: hard
    tags: [fine-tuning.dpo]
    prompt: >-
      A prompt has three possible responses, and the reference policy is $\pi_0 = (0.2, 0.4, 0.4)$.
      The data compares $y_1$ with $y_2$ many times, and $y_1$ wins 75% of these comparisons. The
      response $y_3$ never appears. A policy $\pi$, free to be any distribution with positive
      probabilities, minimises the mean DPO loss $-\ln \sigma(\beta (h(y_w) - h(y_l)))$, where $h(y)
      = \ln \pi(y) - \ln \pi_0(y)$, $y_w$ is the winner of a comparison, $y_l$ is the loser and
      $\beta = 0.5$. Which statements are true?
    options:
      - right: Every minimiser makes y₁ 4.5 times as likely as y₂
      - right: Some minimiser gives y₃ a probability of 0.9
      - wrong: Every minimiser leaves y₃ at a probability of 0.4
        note: The loss involves the ratio of the other two probabilities and nothing else.
      - wrong: Every minimiser makes y₁ 3 times as likely as y₂
        note: Those are the odds of winning, before β and the reference are allowed for.
    explanation: >-
      The loss is least when the sigmoid equals 0.75, so h(y₁) − h(y₂) = 2 ln 3 = ln 9. The
      reference ratio of ½ becomes 4.5. Nothing constrains the mass on y₃, so DPO can move
      probability to responses outside its data.

  - id: fine-tuning-why-preferences
    kind: card
    difficulty: medium
    tags: [fine-tuning.reward-model]
    prompt: >-
      What can preference training teach that supervised fine-tuning on demonstrations cannot easily
      teach?
    answer: >-
      It gives a signal about what is worse as well as what is good, often on the model's own
      outputs. People can also judge answers that they could not write themselves.
    explanation: >-
      Imitation pushes the model towards the demonstrations alone. Preference training also inherits
      the raters' biases, such as a liking for long or agreeable answers.
