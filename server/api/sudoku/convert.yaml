operations:
  /sudoku/convert:
    description: |
      Gives any puzzle back as a JSON request for this API, or as a link at which it can be played.
      `puzzle` may itself be an f-puzzles link, or a SudokuPad link that carries one. A rule that a
      link cannot carry is a `bad_parameter` that names it. Nothing is solved, and nothing fetched.
    reply: SudokuConversion
    errors: [bad_grid]
    examples:
      link:
        summary: A link to play a puzzle in SudokuPad
        options: { puzzle: "1..4.41.2.4..3.1", to: sudokupad }
        reply:
          link: https://sudokupad.app/fpuzzlesN4IgzglgXgpiBcAWANCATgVwDYzDALgiAAob4AEMAhgMYAW5A9gGbkCM5%2Bj5iTAdjRjkIfSgDcYaAJ7k0jAO7JyNRlgwBbUVT4ATcgCNGADwB0IVAHM0EHQgDad0GKpq48NpYgS%2BCfJhgAvsjAQSHBIM6uCCggFl4wPvB%2BGIEAusiOoREuKdGe3r7%2BWZG57vkJhSmhAemO2VHwAEzlicmBwcU5bjFxBUlFHbVhTl0IAMwtle3D9aUesfGtRampAUA%3D%3D%3D
      request:
        summary: Cells by name and a grid in rows, as a plain request
        options:
          puzzle: [[0, 0, 0, 4], [0, 4, 1, 0], [0, 1, 0, 0], [0, 3, 0, 0]]
          rules: [{ type: thermo, cells: [r1c1, r1c2, r1c3] }]
        reply:
          puzzle: "...4.41..1...3.."
          rules: [{ type: thermo, cells: [[0, 0], [0, 1], [0, 2]] }]
schemas:
  SudokuConversion:
    description: "`link` alone, or the members of a request."
    type: object
    properties:
      link: { type: string }
      puzzle: { $ref: "#/components/schemas/SudokuGrid" }
      box_height: { type: integer }
      box_width: { type: integer }
      regions: { $ref: "#/components/schemas/SudokuRegions" }
      diagonal: { type: boolean }
      cages: { $ref: "#/components/schemas/SudokuCages" }
      candidates: { $ref: "#/components/schemas/SudokuCandidates" }
      rules: { $ref: "#/components/schemas/SudokuRules" }
      ignored: { $ref: "#/components/schemas/SudokuIgnored" }
