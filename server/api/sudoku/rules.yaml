# SudokuRules and ConflictUnit follow from the table of rule types: see rule_schemas.c.
schemas:
  SudokuRuleCells:
    description: Cells, each as a row and a column from 0, or by a name from `r1c1`.
    type: array
    minItems: 1
    items:
      anyOf:
        - { $ref: "#/components/schemas/Cell" }
        - { type: string, pattern: "^[rR][0-9]+[cC][0-9]+$" }
  SudokuIgnored:
    description: |
      The kinds of drawing in a link that were passed over. If they stand for rules, the reply is
      about a puzzle without those rules.
    type: array
    items: { type: string, enum: [line, text, circle, rectangle, cage, color] }
