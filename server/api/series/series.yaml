operations:
  /series:
    description: Names each series with its route and the options that it requires.
    reply: SeriesList
    examples:
      all:
        summary: The seven series
        reply:
          series:
            - name: factorial
              method: GET
              path: /series/factorial
              summary: Compute n! exactly
              requires: [n]
            - name: fibonacci
              method: GET
              path: /series/fibonacci
              summary: Compute a Fibonacci number exactly
              requires: [n]
            - name: sum
              method: GET
              path: /series/sum
              summary: Add the numbers from 1 to n
              requires: [n]
            - name: range
              method: GET
              path: /series/range
              summary: List the whole numbers from one to another
              requires: [from, to]
            - name: nilakantha
              method: GET
              path: /series/nilakantha
              summary: Approach pi by Nilakantha's series
              requires: [depth]
            - name: pi
              method: GET
              path: /series/pi
              summary: Compute the decimals of pi
              requires: [digits]
            - name: reverse
              method: POST
              path: /series/reverse
              summary: Put the lines of a text in reverse order
              requires: []
          stats: { engine: list, elapsed_us: 1 }
  /series/factorial:
    description: Every digit, at every size. The recursion takes an n of up to 10,000.
    reply: SeriesValue
    other_replies: &bare { text/plain: The value and a newline. }
    examples:
      twenty:
        summary: 20!
        options: { n: 20 }
        reply:
          series: factorial
          value: "2432902008176640000"
          stats: { engine: loop, elapsed_us: 1 }
      traced:
        summary: The calls of 2!
        options: { n: 2, trace: true }
        reply:
          series: factorial
          value: "2"
          trace:
            events:
              - { event: call, depth: 0, function: factorial, arguments: { n: 2 } }
              - { event: call, depth: 1, function: factorial, arguments: { n: 1 } }
              - { event: call, depth: 2, function: factorial, arguments: { n: 0 } }
              - { event: return, depth: 2, value: "1" }
              - { event: return, depth: 1, value: "1" }
              - { event: return, depth: 0, value: "2" }
            truncated: false
          stats: { engine: recursive, elapsed_us: 4, calls: 3, max_depth: 2 }
  /series/fibonacci:
    description: |
      Every digit, at every size. The recursion makes two calls for each n above 1, so its time grows
      exponentially.
    reply: SeriesValue
    other_replies: *bare
    examples:
      ninety:
        summary: F(90)
        options: { n: 90 }
        reply:
          series: fibonacci
          value: "2880067194370816120"
          stats: { engine: doubling, elapsed_us: 2 }
      tree:
        summary: The call tree of F(3)
        options: { n: 3, trace: true, format: text }
        type: text/plain
        reply: |
          fibonacci(3)
            fibonacci(2)
              fibonacci(1)
              return 1
              fibonacci(0)
              return 0
            return 1
            fibonacci(1)
            return 1
          return 2

          calls 5, max_depth 2
          2
  /series/sum:
    description: A negative n is refused, because the recursion would never end.
    reply: SeriesValue
    other_replies: *bare
    examples:
      hundred:
        summary: 1 + 2 + ... + 100
        options: { n: 100 }
        reply: { series: sum, value: "5050", stats: { engine: formula, elapsed_us: 1 } }
  /series/range:
    description: Both ends are included. A `from` above `to` is refused.
    reply: SeriesValue
    other_replies: *bare
    examples:
      short:
        summary: From 5 to 7
        options: { from: 5, to: 7 }
        reply: { series: range, value: "5, 6, 7", stats: { engine: hundreds, elapsed_us: 1 } }
  /series/nilakantha:
    description: |
      3 + (4/(2·3·4) − 4/(4·5·6)) + (4/(6·7·8) − 4/(8·9·10)) + …, where a level is a pair of terms.
      The pairs are summed in doubles from the last to the first, and then added to 3.
    reply: SeriesValue
    other_replies: *bare
    examples:
      fiveHundred:
        summary: 500 pairs
        options: { depth: 500 }
        reply:
          series: nilakantha
          value: "3.141592653340542"
          error_bound: 4.977577454080438e-10
          correct_digits: 9
          stats: { engine: loop, elapsed_us: 6 }
  /series/pi:
    description: "`3.` and that many decimals, or `3` for none. There is no textbook algorithm."
    reply: SeriesValue
    other_replies: *bare
    examples:
      thirty:
        summary: Thirty decimals
        options: { digits: 30 }
        reply:
          series: pi
          value: "3.141592653589793238462643383279"
          stats: { engine: chudnovsky, elapsed_us: 5 }
  /series/reverse:
    description: |
      The body is always text. Each line keeps its own ending, LF or CR LF. If the last line has none,
      neither has the result. A byte order mark stays in front. JSON needs the text to be UTF-8
      without NUL; `format=text` takes any bytes.
    reply: SeriesValue
    other_replies: { text/plain: "The lines, and nothing more." }
    examples:
      three:
        summary: Three lines
        body: "one\ntwo\nthree\n"
        reply:
          series: reverse
          value: "three\ntwo\none\n"
          stats: { engine: chunks, elapsed_us: 1 }
schemas:
  SeriesValue:
    type: object
    required: [series, value, stats]
    properties:
      series: { type: string }
      value: { type: string }
      error_bound:
        type: number
        description: "Of `nilakantha`: the value is no further than this from pi."
      correct_digits:
        type: integer
        description: "Of `nilakantha`: how many decimals agree with those of pi."
      trace: { $ref: "#/components/schemas/Trace" }
      stats: { $ref: "#/components/schemas/Stats" }
  SeriesList:
    type: object
    required: [series, stats]
    properties:
      series:
        type: array
        items:
          type: object
          required: [name, method, path, summary, requires]
          properties:
            name: { type: string }
            method: { type: string, enum: [GET, POST] }
            path: { type: string }
            summary: { type: string }
            requires: { type: array, items: { type: string } }
      stats: { $ref: "#/components/schemas/Stats" }
