name: Terms from other chapters
also_called: [glossary, pathos roll, mania, Knit, Kit, Wit, Animism, Social, Esoteric, hit points]
summary: The pathos roll, mania, injury and the making of characters are in chapters that this catalog does not have.
order: 90
source: The article's passing mentions, and the author's companion articles
text: |
  The article takes these for granted, and tells little more of them than this.

  - **Body**, **Mind** and **Spirit** are the overall abilities. Each is the sum of
    [[tables/abilities|three specific ones]].
  - **Knit**, a part of Mind, is the ability to learn.
  - **Kit**, a part of Mind, is understanding your weapon. It is not the kit that you carry.
  - **Wit**, a part of Mind, may find a climber an advantage.
  - **Animism**, a part of Spirit, is rolled as a test of nerve.
  - **Social**, a part of Spirit, is rolled to keep calm before an opponent.
  - **Esoteric**, the last part of Spirit, is not used here.
  - **Hit points** are temporary Body points. Injury, maiming and death are in another chapter.
  - The **pathos roll** gives a character [[rules/re-rolls|advantages and disadvantages]]. How it is made is in an
    earlier chapter, as is **mania**.
  - The **GM** is the game master.
