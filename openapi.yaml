openapi: 3.1.0
info:
  title: bestmove
  description: Finds the best move, and judges any move. The service keeps nothing between requests. Later versions may add reply fields, optional request fields and codes.
  license:
    name: MIT OR Apache-2.0
    identifier: MIT OR Apache-2.0
  version: 0.2.0
servers:
- url: http://localhost:8001
paths:
  /best-move:
    post:
      tags:
      - play
      summary: Find the best move
      description: |-
        Searches until the first limit is reached. An unfinished game always gets a legal move, and a client that
        disconnects stops its search. The body of Marmelab's Quixo advisor is also accepted, and answered in its form.
      operationId: bestMove
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BestMoveRequest'
            examples:
              quixo:
                summary: Quixo
                value:
                  game: quixo
                  moves:
                  - a1a5
                  - e1e5
                  time_ms: 200
              jungle:
                summary: Jungle
                value:
                  game: jungle
                  moves:
                  - g3g4
                  - a7a6
                  time_ms: 200
              tak:
                summary: Tak
                value:
                  game: tak
                  moves:
                  - a1
                  - e5
                  - c3
                  time_ms: 200
              gomoku:
                summary: Gomoku
                value:
                  game: gomoku
                  moves:
                  - h8
                  - i9
                  - h9
                  time_ms: 200
              tron:
                summary: Tron
                value:
                  game: tron
                  moves:
                  - RIGHT
                  - LEFT
                  time_ms: 200
        required: true
      responses:
        '200':
          description: The move, and the state after it
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BestMove'
            text/event-stream:
              schema:
                type: string
                description: 'Server-sent events, if `Accept` ranks them above JSON: `progress` with a SearchProgress, any number of times, then one `result` with a BestMove or one `error` with a Problem.'
            text/plain:
              schema:
                type: string
                description: For a person at a terminal, if `Accept` ranks it above JSON. An error is then a sentence.
        '400':
          description: The body is not JSON, or a proxy cannot read the request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The service needs an API key, and got none that it knows
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The calling page's origin is not allowed
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body did not arrive in time
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The game is over
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field, the rules, the position or a move is not valid
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: A proxy finds that this client calls too often; see Retry-After
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: The service failed on this request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '502':
          description: A proxy got no whole reply from the service
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The service cannot take this now; see Retry-After
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '504':
          description: A proxy waited too long for the service
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      parameters:
      - name: Accept-Language
        in: header
        description: 'The language of what is written for players: en (the default), es, fr, eo, ja or zh.'
        schema:
          type: string
      security:
      - {}
      - apiKey: []
  /validate-move:
    post:
      tags:
      - play
      summary: Judge a move
      description: The status is 200 whether or not the move is legal. Play a whole game by sending `{...state.resume, move}`.
      operationId: validateMove
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ValidateMoveRequest'
            examples:
              quixo:
                summary: Quixo
                value:
                  game: quixo
                  moves:
                  - a1a5
                  move: e1e5
              jungle:
                summary: Jungle
                value:
                  game: jungle
                  moves:
                  - g3g4
                  move: a7a6
              tak:
                summary: Tak
                value:
                  game: tak
                  moves:
                  - a1
                  - e5
                  move: c3
              gomoku:
                summary: Gomoku
                value:
                  game: gomoku
                  moves:
                  - h8
                  - i9
                  move: h9
              tron:
                summary: Tron
                value:
                  game: tron
                  moves:
                  - RIGHT
                  move: LEFT
        required: true
      responses:
        '200':
          description: The move's effects, or the reason against it
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Validation'
            text/plain:
              schema:
                type: string
                description: For a person at a terminal, if `Accept` ranks it above JSON. An error is then a sentence.
        '400':
          description: The body is not JSON, or a proxy cannot read the request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The service needs an API key, and got none that it knows
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The calling page's origin is not allowed
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body did not arrive in time
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field, the rules, the position or a move is not valid
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: A proxy finds that this client calls too often; see Retry-After
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: The service failed on this request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '502':
          description: A proxy got no whole reply from the service
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The service cannot take this now; see Retry-After
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '504':
          description: A proxy waited too long for the service
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      parameters:
      - name: Accept-Language
        in: header
        description: 'The language of what is written for players: en (the default), es, fr, eo, ja or zh.'
        schema:
          type: string
      security:
      - {}
      - apiKey: []
  /state:
    post:
      tags:
      - play
      summary: Describe a position
      operationId: state
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PositionRequest'
            examples:
              quixo:
                summary: Quixo
                value:
                  game: quixo
                  moves:
                  - a1a5
                  - e1e5
              jungle:
                summary: Jungle
                value:
                  game: jungle
                  moves:
                  - g3g4
                  - a7a6
              tak:
                summary: Tak
                value:
                  game: tak
                  moves:
                  - a1
                  - e5
                  - c3
              gomoku:
                summary: Gomoku
                value:
                  game: gomoku
                  moves:
                  - h8
                  - i9
                  - h9
              tron:
                summary: Tron
                value:
                  game: tron
                  moves:
                  - RIGHT
                  - LEFT
        required: true
      responses:
        '200':
          description: The board, the legal moves and the outcome
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/State'
            text/plain:
              schema:
                type: string
                description: For a person at a terminal, if `Accept` ranks it above JSON. An error is then a sentence.
        '400':
          description: The body is not JSON, or a proxy cannot read the request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The service needs an API key, and got none that it knows
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The calling page's origin is not allowed
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body did not arrive in time
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field, the rules, the position or a move is not valid
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: A proxy finds that this client calls too often; see Retry-After
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: The service failed on this request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '502':
          description: A proxy got no whole reply from the service
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The service cannot take this now; see Retry-After
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '504':
          description: A proxy waited too long for the service
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      parameters:
      - name: Accept-Language
        in: header
        description: 'The language of what is written for players: en (the default), es, fr, eo, ja or zh.'
        schema:
          type: string
      security:
      - {}
      - apiKey: []
  /review:
    post:
      tags:
      - play
      summary: Review a game
      description: Weighs every move against the best one, from the last move backwards, inside one time limit.
      operationId: review
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReviewRequest'
            examples:
              quixo:
                summary: Quixo
                value:
                  game: quixo
                  moves:
                  - a1a5
                  - e1e5
                  time_ms: 500
              jungle:
                summary: Jungle
                value:
                  game: jungle
                  moves:
                  - g3g4
                  - a7a6
                  time_ms: 500
              tak:
                summary: Tak
                value:
                  game: tak
                  moves:
                  - a1
                  - e5
                  - c3
                  time_ms: 500
              gomoku:
                summary: Gomoku
                value:
                  game: gomoku
                  moves:
                  - h8
                  - i9
                  - h9
                  time_ms: 500
              tron:
                summary: Tron
                value:
                  game: tron
                  moves:
                  - RIGHT
                  - LEFT
                  time_ms: 500
        required: true
      responses:
        '200':
          description: A verdict on each move, and each player's accuracy
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Review'
            text/event-stream:
              schema:
                type: string
                description: 'Server-sent events, if `Accept` ranks them above JSON: `progress` with a ReviewProgress, any number of times, then one `result` with a Review or one `error` with a Problem.'
            text/plain:
              schema:
                type: string
                description: For a person at a terminal, if `Accept` ranks it above JSON. An error is then a sentence.
        '400':
          description: The body is not JSON, or a proxy cannot read the request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The service needs an API key, and got none that it knows
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The calling page's origin is not allowed
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body did not arrive in time
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field, the rules, the position or a move is not valid
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: A proxy finds that this client calls too often; see Retry-After
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: The service failed on this request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '502':
          description: A proxy got no whole reply from the service
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The service cannot take this now; see Retry-After
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '504':
          description: A proxy waited too long for the service
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      parameters:
      - name: Accept-Language
        in: header
        description: 'The language of what is written for players: en (the default), es, fr, eo, ja or zh.'
        schema:
          type: string
      security:
      - {}
      - apiKey: []
  /forced-win:
    post:
      tags:
      - play
      summary: Look for a forced win
      description: Proves that a player can force a win, or that they cannot, unless a limit is reached first.
      operationId: forcedWin
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ForcedWinRequest'
            examples:
              quixo:
                summary: Quixo
                value:
                  game: quixo
                  moves:
                  - a1a5
                  - e1e5
                  max_plies: 3
              jungle:
                summary: Jungle
                value:
                  game: jungle
                  moves:
                  - g3g4
                  - a7a6
                  max_plies: 3
              tak:
                summary: Tak
                value:
                  game: tak
                  moves:
                  - a1
                  - e5
                  - c3
                  max_plies: 3
              gomoku:
                summary: Gomoku
                value:
                  game: gomoku
                  moves:
                  - h8
                  - i9
                  - h9
                  max_plies: 3
              tron:
                summary: Tron
                value:
                  game: tron
                  moves:
                  - RIGHT
                  - LEFT
                  max_plies: 3
        required: true
      responses:
        '200':
          description: The win and its line, or that there is none
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ForcedWin'
            text/event-stream:
              schema:
                type: string
                description: 'Server-sent events, if `Accept` ranks them above JSON: `progress` with a ForcedWin, any number of times, then one `result` with a ForcedWin or one `error` with a Problem.'
            text/plain:
              schema:
                type: string
                description: For a person at a terminal, if `Accept` ranks it above JSON. An error is then a sentence.
        '400':
          description: The body is not JSON, or a proxy cannot read the request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The service needs an API key, and got none that it knows
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The calling page's origin is not allowed
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body did not arrive in time
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The game is over
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field, the rules, the position or a move is not valid
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: A proxy finds that this client calls too often; see Retry-After
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: The service failed on this request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '502':
          description: A proxy got no whole reply from the service
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The service cannot take this now; see Retry-After
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '504':
          description: A proxy waited too long for the service
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      parameters:
      - name: Accept-Language
        in: header
        description: 'The language of what is written for players: en (the default), es, fr, eo, ja or zh.'
        schema:
          type: string
      security:
      - {}
      - apiKey: []
  /puzzle:
    post:
      tags:
      - play
      summary: Get a puzzle
      description: Check each answer with `/forced-win`, since a later move may have an equal.
      operationId: puzzle
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PuzzleRequest'
            examples:
              quixo:
                summary: Quixo
                value:
                  game: quixo
                  difficulty: 2
              jungle:
                summary: Jungle
                value:
                  game: jungle
                  difficulty: 2
              tak:
                summary: Tak
                value:
                  game: tak
                  difficulty: 2
              gomoku:
                summary: Gomoku
                value:
                  game: gomoku
                  difficulty: 2
              tron:
                summary: Tron
                value:
                  game: tron
                  difficulty: 2
        required: true
      responses:
        '200':
          description: The position and its solution
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Puzzle'
            text/plain:
              schema:
                type: string
                description: For a person at a terminal, if `Accept` ranks it above JSON. An error is then a sentence.
        '400':
          description: The body is not JSON, or a proxy cannot read the request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The service needs an API key, and got none that it knows
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The calling page's origin is not allowed
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body did not arrive in time
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field, the rules, the position or a move is not valid
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: A proxy finds that this client calls too often; see Retry-After
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: The service failed on this request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '502':
          description: A proxy got no whole reply from the service
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The service cannot take this now; see Retry-After
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '504':
          description: A proxy waited too long for the service
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      parameters:
      - name: Accept-Language
        in: header
        description: 'The language of what is written for players: en (the default), es, fr, eo, ja or zh.'
        schema:
          type: string
      security:
      - {}
      - apiKey: []
  /picture:
    post:
      tags:
      - play
      summary: Draw a position
      description: The picture of `/board.svg`, for any request that names a position.
      operationId: picture
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PictureRequest'
            examples:
              quixo:
                summary: Quixo
                value:
                  game: quixo
                  moves:
                  - a1a5
                  arrows:
                  - e1e5
              jungle:
                summary: Jungle
                value:
                  game: jungle
                  moves:
                  - g3g4
                  arrows:
                  - a7a6
              tak:
                summary: Tak
                value:
                  game: tak
                  moves:
                  - a1
                  - e5
                  arrows:
                  - c3
              gomoku:
                summary: Gomoku
                value:
                  game: gomoku
                  moves:
                  - h8
                  - i9
                  arrows:
                  - h9
              tron:
                summary: Tron
                value:
                  game: tron
                  moves:
                  - RIGHT
                  arrows:
                  - LEFT
        required: true
      responses:
        '200':
          description: The board as SVG
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Picture'
            text/plain:
              schema:
                type: string
                description: For a person at a terminal, if `Accept` ranks it above JSON. An error is then a sentence.
        '400':
          description: The body is not JSON, or a proxy cannot read the request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The service needs an API key, and got none that it knows
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The calling page's origin is not allowed
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body did not arrive in time
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field, the rules, the position or a move is not valid
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: A proxy finds that this client calls too often; see Retry-After
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: The service failed on this request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '502':
          description: A proxy got no whole reply from the service
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The service cannot take this now; see Retry-After
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '504':
          description: A proxy waited too long for the service
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      parameters:
      - name: Accept-Language
        in: header
        description: 'The language of what is written for players: en (the default), es, fr, eo, ja or zh.'
        schema:
          type: string
      security:
      - {}
      - apiKey: []
  /board.svg:
    get:
      tags:
      - play
      summary: Get a position as an image
      description: It takes the fields of a playground link, so any other parameter is a rule option, as in `size=6`.
      operationId: boardSvg
      parameters:
      - name: game
        in: query
        description: Which game.
        required: true
        schema:
          $ref: '#/components/schemas/GameId'
      - name: position
        in: query
        description: The position in the game's notation.
        required: false
        schema:
          type: string
      - name: moves
        in: query
        description: The moves played from there, between spaces or commas.
        required: false
        schema:
          type: string
      - name: ply
        in: query
        description: Shows the board after only so many of `moves`.
        required: false
        schema:
          type: integer
          format: int32
          minimum: 0
      - name: arrows
        in: query
        description: Legal moves, or pairs of cells as in `a1-c3`.
        required: false
        schema:
          type: string
      - name: cells
        in: query
        description: Cells to outline.
        required: false
        schema:
          type: string
      - name: theme
        in: query
        description: The colours. The default is `light`.
        required: false
        schema:
          $ref: '#/components/schemas/Theme'
      responses:
        '200':
          description: The board
          content:
            image/svg+xml:
              schema:
                type: string
        '304':
          description: '`If-None-Match` names this picture'
        '401':
          description: The service needs an API key, and got none that it knows
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The calling page's origin is not allowed
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field, the rules, the position or a move is not valid
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: A proxy finds that this client calls too often; see Retry-After
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: The service failed on this request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '502':
          description: A proxy got no whole reply from the service
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The service cannot take this now; see Retry-After
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '504':
          description: A proxy waited too long for the service
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
      - apiKey: []
  /games:
    get:
      tags:
      - play
      summary: List the games
      operationId: games
      responses:
        '200':
          description: Each game's rules, options and levels, and the limits on requests
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Games'
      parameters:
      - name: Accept-Language
        in: header
        description: 'The language of what is written for players: en (the default), es, fr, eo, ja or zh.'
        schema:
          type: string
  /healthz:
    get:
      tags:
      - operations
      summary: Check that the service is alive
      operationId: healthz
      responses:
        '200':
          description: Alive
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
  /readyz:
    get:
      tags:
      - operations
      summary: Check that the service accepts work
      operationId: readyz
      responses:
        '200':
          description: Ready
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        '503':
          description: The service cannot take this now; see Retry-After
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /metrics:
    get:
      tags:
      - operations
      summary: Read the metrics
      operationId: metrics
      responses:
        '200':
          description: Prometheus text
          content:
            text/plain:
              schema:
                type: string
components:
  schemas:
    Advice:
      type: object
      description: What the player to move should do about ending the game.
      required:
      - resign
      - accept_draw
      properties:
        resign:
          type: boolean
          description: The game is lost against good play, or under a `level` or `rating` against an opponent of that strength.
        accept_draw:
          type: boolean
          description: Playing on promises no more than a draw.
    Algorithm:
      type: string
      description: How a move is chosen.
      enum:
      - auto
      - alphabeta
      - beam
      - mcts
      - random
      - proof_number
    Alternative:
      type: object
      description: A move that was not chosen.
      required:
      - move
      - cells
      - score
      - line
      - depth
      - explanation
      properties:
        move:
          type: string
          description: Its canonical spelling.
        cells:
          type: array
          items:
            type: string
          description: The cells that a player would touch, in order.
        captures:
          type:
          - string
          - 'null'
          description: Jungle only. The letter of the piece taken.
        piece:
          type: string
          description: 'Tak only. What a placement puts down: `flat`, `wall` or `capstone`.'
        drops:
          type: array
          items:
            type: integer
            minimum: 0
          description: Tak only. How many pieces a spread drops on each cell.
        fatal:
          type: boolean
          description: Tron only. Whether the move is a crash, by the board as it stands.
        score:
          $ref: '#/components/schemas/Score'
          description: Its worth to the player who would make it.
        line:
          type: array
          items:
            type: string
          description: The move and the play expected after it.
        depth:
          type: integer
          format: int32
          description: The depth to which it was searched.
          minimum: 0
        explanation:
          $ref: '#/components/schemas/Explanation'
          description: Why it is good or bad, or `null` where nothing can be shown.
    Assessment:
      type: object
      description: What a file keeps of the review of one of the game's moves.
      required:
      - ply
      - verdict
      - expected
      properties:
        ply:
          type: integer
          format: int32
          description: The move's ply.
          minimum: 0
        verdict:
          $ref: '#/components/schemas/Grade'
          description: An entry that is `unreviewed` is passed over.
        expected:
          type: number
          format: double
          description: The move's worth to its player.
          maximum: 1
          minimum: 0
        best_line:
          type: array
          items:
            type: string
          description: 'For a fault: the better move, and the play expected after it.'
        best_expected:
          type: number
          format: double
          description: 'With `best_line`: its worth to that player.'
          maximum: 1
          minimum: 0
        explanation:
          type: string
          description: 'For a fault: the message of its explanation.'
    BestMove:
      type: object
      description: The move chosen.
      required:
      - move
      - cells
      - effects
      - player
      - score
      - line
      - explanation
      - alternatives
      - search
      - state
      properties:
        move:
          type: string
          description: Its canonical spelling.
        cells:
          type: array
          items:
            type: string
          description: The cells that a player would touch, in order.
        captures:
          type:
          - string
          - 'null'
          description: Jungle only. The letter of the piece taken.
        piece:
          type: string
          description: 'Tak only. What a placement puts down: `flat`, `wall` or `capstone`.'
        drops:
          type: array
          items:
            type: integer
            minimum: 0
          description: Tak only. How many pieces a spread drops on each cell.
        fatal:
          type: boolean
          description: Tron only. Whether the move is a crash, by the board as it stands.
        effects:
          type: array
          items:
            $ref: '#/components/schemas/Effect'
          description: Every piece that it shifts, in order.
        player:
          type: integer
          format: int32
          description: The player who makes it.
          minimum: 0
        score:
          $ref: '#/components/schemas/Score'
          description: Its worth to that player.
        line:
          type: array
          items:
            type: string
          description: The move and the play expected after it.
        explanation:
          $ref: '#/components/schemas/Explanation'
          description: Why it is good or bad, or `null` where nothing can be shown.
        alternatives:
          type: array
          items:
            $ref: '#/components/schemas/Alternative'
          description: The runners-up that were asked for, best first.
        advice:
          $ref: '#/components/schemas/Advice'
          description: 'If the request asked for it: whether the player who makes the move should rather resign, or take a draw.'
        hints:
          type: array
          items:
            $ref: '#/components/schemas/Hint'
          description: 'If the request asked for them: three steps towards the move. They give the idea, the place or piece, and the move.'
        search:
          $ref: '#/components/schemas/SearchInfo'
          description: How it was found.
        state:
          $ref: '#/components/schemas/State'
          description: The state after the move.
    BestMoveRequest:
      type: object
      description: A position, and how to search it. The first limit reached ends the search.
      required:
      - game
      properties:
        game:
          $ref: '#/components/schemas/GameId'
          description: Which game.
        rules:
          $ref: '#/components/schemas/Rules'
          description: The game's options. Each has a default, and the board's size is taken from the position.
        position:
          type:
          - string
          - 'null'
          description: The position in the game's notation.
        board:
          type:
          - array
          - 'null'
          items:
            type: array
            items:
              type: string
          description: The position as rows from the top, as in `state.board`.
        to_move:
          type:
          - integer
          - 'null'
          format: int32
          description: The player to move on `board`, from 1.
          minimum: 1
          maximum: 10
        record:
          type:
          - string
          - 'null'
          description: The text of a game file, which supplies rules, start and moves. A field in `rules` overrides the file's.
        record_game:
          type:
          - integer
          - 'null'
          format: int32
          description: Which game of a file that holds several, from 1.
          minimum: 1
          maximum: 1000000
        moves:
          type:
          - array
          - 'null'
          items:
            type: string
          description: The moves played from there. Repetition is judged from them.
        legal_moves:
          type:
          - boolean
          - 'null'
          description: '`false` leaves the legal moves out of the reply.'
        threats:
          type:
          - boolean
          - 'null'
          description: '`true` adds `threats` to the state.'
        history:
          type:
          - boolean
          - 'null'
          description: '`true` adds `history` to the state.'
        export:
          $ref: '#/components/schemas/ExportFormat'
          description: 'Adds `record`: the game as a file in this format.'
        players:
          type:
          - array
          - 'null'
          items:
            type: string
          description: 'For `history` and `export`: the names, in player order, in place of the file''s.'
        tags:
          type:
          - object
          - 'null'
          description: 'For `history` and `export`: tags such as `Event`, beside the file''s.'
          additionalProperties:
            type: string
          propertyNames:
            type: string
        result:
          $ref: '#/components/schemas/GameResult'
          description: 'For `history` and `export`: a result that the board does not show, such as a resignation.'
        assumed_rules:
          type:
          - array
          - 'null'
          items:
            type: string
          description: 'For `history` and `export`: options that a file is not to state, as in `history.assumed_rules`.'
        variations:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Variation'
          description: 'For `history` and `export`: lines that were not played, in place of the file''s.'
        notes:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Note'
          description: 'For `history` and `export`: what is said of moves, in place of the file''s.'
        review:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Assessment'
          description: 'For `history` and `export`: a review that was made earlier, in place of the file''s.'
        time_ms:
          type:
          - integer
          - 'null'
          format: int64
          description: |-
            Milliseconds from the request's arrival, cut to the server's maximum. Over 30000 needs a server that allows
            it. The default is 1000, or that maximum when `clock`, `depth` or `nodes` is given.
          minimum: 1
          maximum: 3600000
        clock:
          $ref: '#/components/schemas/Clock'
          description: The clock of the player to move, from which the engine takes its own share.
        depth:
          type:
          - integer
          - 'null'
          format: int32
          description: The most plies to look ahead.
          minimum: 1
          maximum: 1000
        nodes:
          type:
          - integer
          - 'null'
          format: int64
          description: The most moves to try.
          minimum: 1
          maximum: 9007199254740991
        threads:
          type:
          - integer
          - 'null'
          format: int32
          description: The most threads to use. The default is all that are free.
          minimum: 1
          maximum: 1024
        level:
          type:
          - integer
          - 'null'
          format: int32
          description: |-
            From 0, for children, and 1, which a beginner can beat, to the default, 10. Lower levels use one thread
            and need `auto`.
          minimum: 0
          maximum: 10
        rating:
          type:
          - integer
          - 'null'
          format: int32
          description: |-
            A strength in place of `level`, on an Elo scale that comes from engine matches and not from people. `/games`
            has each level's rating. One below level 0's plays as level 0, and one above level 9's as level 9.
          minimum: 0
          maximum: 4000
        goal:
          $ref: '#/components/schemas/Goal'
          description: Which move to look for. The default is `best`.
        advice:
          type:
          - boolean
          - 'null'
          description: '`true` adds `advice` to the reply.'
        hints:
          type:
          - boolean
          - 'null'
          description: '`true` adds `hints` to the reply.'
        alternatives:
          type:
          - integer
          - 'null'
          format: int32
          description: How many runners-up to return. A number above those that there are gives all.
          minimum: 0
          maximum: 1000000
        skip_mirrors:
          type:
          - boolean
          - 'null'
          description: '`true` leaves out moves that the position''s symmetry makes equal to another.'
        algorithm:
          $ref: '#/components/schemas/Algorithm'
          description: How to choose. The default is `auto`.
        only_moves:
          type:
          - array
          - 'null'
          items:
            type: string
          description: The legal moves to choose among. The default is all, as it is for an empty array.
        seed:
          type:
          - integer
          - 'null'
          format: int64
          description: Decides every random choice. The default is a fresh one.
          minimum: 0
          maximum: 4294967295
    ChoiceInfo:
      type: object
      description: One value of an option, such as a variant.
      required:
      - value
      - title
      - help
      properties:
        value:
          type: string
          description: As `rules` takes it.
        title:
          type: string
          description: Its name for a player, in the language asked for.
        help:
          type: string
          description: A sentence for a player, in that language.
    Clock:
      type: object
      description: A player's time for the rest of the game.
      required:
      - remaining_ms
      properties:
        remaining_ms:
          type: integer
          format: int64
          description: What is on it as the request is sent.
          minimum: 0
          maximum: 9007199254740991
        increment_ms:
          type:
          - integer
          - 'null'
          format: int64
          description: What is added after each move. The default is 0.
          minimum: 0
          maximum: 9007199254740991
    Details:
      type: object
      properties:
        water:
          type: array
          items:
            type: string
          description: Jungle only. The cells of the two lakes.
        traps:
          type: array
          items:
            type: array
            items:
              type: string
          description: Jungle only. The traps around each player's den.
        dens:
          type: array
          items:
            type: string
          description: Jungle only. Each player's den.
        reserves:
          type: array
          items:
            type: object
            required:
            - stones
            - capstones
            properties:
              stones:
                type: integer
                format: int32
                minimum: 0
              capstones:
                type: integer
                format: int32
                minimum: 0
          description: Tak only. The pieces that each player has yet to place.
        flats:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
          description: Tak only. Each player's flats on top, without komi.
        tak:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
          description: Tak only. The players who would make a road if it were their move now.
        forbidden:
          type: object
          description: 'Gomoku only. In renju with black to move: each foul cell, with `overline`, `double_four` or `double_three`.'
          additionalProperties:
            type: string
          propertyNames:
            type: string
        lines:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
          description: Gomoku only. The lines that each player has made.
        phase:
          type: string
          description: 'Gomoku only. Under swap2: `three_stones`, `first_choice`, `two_stones`, `second_choice` or `play`.'
        colours:
          type: array
          items:
            type: string
          description: 'Gomoku only. Under swap2: each player''s colour, `black` or `white`. It is empty until they are chosen.'
        eliminated:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
          description: Tron only. The players who went out during `moves`, in order.
    Effect:
      type: object
      description: A piece that travels, appears or leaves.
      required:
      - piece
      - from
      - to
      properties:
        piece:
          type: string
          description: The piece, as on the board.
        from:
          type:
          - string
          - 'null'
          description: '`null` if it appears.'
        to:
          type:
          - string
          - 'null'
          description: '`null` if it leaves.'
    ErrorCode:
      type: string
      description: A stable name for each kind of failure.
      enum:
      - malformed_json
      - malformed_request
      - unauthorized
      - origin_not_allowed
      - not_found
      - method_not_allowed
      - request_timeout
      - game_over
      - too_large
      - invalid_request
      - unknown_game
      - invalid_rules
      - invalid_position
      - illegal_move
      - rate_limited
      - internal
      - overloaded
      - bad_gateway
      - gateway_timeout
    Explanation:
      type:
      - object
      - 'null'
      description: Why a move is good or bad.
      required:
      - code
      - message
      - cells
      properties:
        code:
          $ref: '#/components/schemas/ExplanationCode'
          description: The kind of reason.
        message:
          type: string
          description: A sentence or two for the player, in the language asked for.
        cells:
          type: array
          items:
            type: string
          description: The cells to show with it.
    ExplanationCode:
      type: string
      enum:
      - allows_attack
      - allows_draw
      - allows_fork
      - allows_threat
      - allows_win
      - avoids_loss
      - blocks
      - breaks_line
      - builds_attack
      - builds_line
      - builds_little
      - builds_road
      - captures_piece
      - closes_lines
      - concedes_line
      - concedes_room
      - confines
      - connects
      - corner_opening
      - crashes
      - cuts_off
      - delays
      - develops
      - double_three
      - early_capstone
      - far_from_play
      - few_lines
      - fewer_cubes
      - flat_race
      - forced_foul
      - forced_win
      - four_three
      - gains_control
      - gains_flats
      - gains_room
      - guards_trap
      - hangs_piece
      - hinders_road
      - holds_back
      - holds_ground
      - idle_wall
      - keeps_flats
      - keeps_piece
      - keeps_stack
      - larger_region
      - leaves_lines
      - leaves_road
      - limits_attack
      - loses_control
      - loses_flats
      - loses_initiative
      - loses_piece
      - loses_room
      - loses_stack
      - missed_capture
      - missed_win
      - misses_fork
      - more_cubes
      - nears_den
      - neglects_centre
      - only_move
      - open_three
      - opens_centrally
      - opens_den
      - opens_lines
      - poor_opening
      - prepares_fork
      - prevents_fork
      - prevents_threat
      - saves_piece
      - scatters
      - shields_den
      - short_line
      - slow_advance
      - slow_road
      - smaller_region
      - tak
      - takes_centre
      - takes_initiative
      - threatens
      - tinue
      - unguards_trap
      - wasted_threat
      - wins
      - wins_piece
      - yields_ground
    ExportFormat:
      type: string
      enum:
      - pgn
      - psq
      - ptn
      - sgf
    ForcedWin:
      type: object
      description: Whether a player can force a win.
      required:
      - player
      - result
      - plies
      - is_shortest
      - line
      - moves
      - has_all_moves
      - search
      properties:
        player:
          type: integer
          format: int32
          description: The player who is to win.
          minimum: 0
        result:
          $ref: '#/components/schemas/WinResult'
          description: What was proved.
        plies:
          type:
          - integer
          - 'null'
          format: int32
          description: With a win, the most moves of all players that it takes.
          minimum: 0
        is_shortest:
          type: boolean
          description: Whether it is proved that no win of this kind is quicker.
        line:
          type: array
          items:
            type: string
          description: The win to the end of the game, against the longest defence that was found. Empty without a win.
        moves:
          type: array
          items:
            $ref: '#/components/schemas/WinningMove'
          description: Winning first moves, the quickest first. Without `all_moves` there is at most one.
        has_all_moves:
          type: boolean
          description: Whether it is proved that no move outside `moves` wins.
        search:
          $ref: '#/components/schemas/SearchInfo'
          description: The work behind the answer. No win is as short as its `depth`.
    ForcedWinRequest:
      type: object
      description: A position, and the forced win to look for in it.
      required:
      - game
      properties:
        game:
          $ref: '#/components/schemas/GameId'
          description: Which game.
        rules:
          $ref: '#/components/schemas/Rules'
          description: The game's options. Each has a default, and the board's size is taken from the position.
        position:
          type:
          - string
          - 'null'
          description: The position in the game's notation.
        board:
          type:
          - array
          - 'null'
          items:
            type: array
            items:
              type: string
          description: The position as rows from the top, as in `state.board`.
        to_move:
          type:
          - integer
          - 'null'
          format: int32
          description: The player to move on `board`, from 1.
          minimum: 1
          maximum: 10
        record:
          type:
          - string
          - 'null'
          description: The text of a game file, which supplies rules, start and moves. A field in `rules` overrides the file's.
        record_game:
          type:
          - integer
          - 'null'
          format: int32
          description: Which game of a file that holds several, from 1.
          minimum: 1
          maximum: 1000000
        moves:
          type:
          - array
          - 'null'
          items:
            type: string
          description: The moves played from there. Repetition is judged from them.
        legal_moves:
          type:
          - boolean
          - 'null'
          description: '`false` leaves the legal moves out of the reply.'
        threats:
          type:
          - boolean
          - 'null'
          description: '`true` adds `threats` to the state.'
        history:
          type:
          - boolean
          - 'null'
          description: '`true` adds `history` to the state.'
        export:
          $ref: '#/components/schemas/ExportFormat'
          description: 'Adds `record`: the game as a file in this format.'
        players:
          type:
          - array
          - 'null'
          items:
            type: string
          description: 'For `history` and `export`: the names, in player order, in place of the file''s.'
        tags:
          type:
          - object
          - 'null'
          description: 'For `history` and `export`: tags such as `Event`, beside the file''s.'
          additionalProperties:
            type: string
          propertyNames:
            type: string
        result:
          $ref: '#/components/schemas/GameResult'
          description: 'For `history` and `export`: a result that the board does not show, such as a resignation.'
        assumed_rules:
          type:
          - array
          - 'null'
          items:
            type: string
          description: 'For `history` and `export`: options that a file is not to state, as in `history.assumed_rules`.'
        variations:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Variation'
          description: 'For `history` and `export`: lines that were not played, in place of the file''s.'
        notes:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Note'
          description: 'For `history` and `export`: what is said of moves, in place of the file''s.'
        review:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Assessment'
          description: 'For `history` and `export`: a review that was made earlier, in place of the file''s.'
        by:
          $ref: '#/components/schemas/WinBy'
          description: The moves that the winner may make. The default is `any`.
        max_plies:
          type:
          - integer
          - 'null'
          format: int32
          description: Only wins within so many moves of all players count. The default is no bound.
          minimum: 1
          maximum: 1000
        player:
          type:
          - integer
          - 'null'
          format: int32
          description: Who is to win, as if it were their turn. The default is the player to move.
          minimum: 1
          maximum: 10
        all_moves:
          type:
          - boolean
          - 'null'
          description: '`true` lists every winning first move.'
        time_ms:
          type:
          - integer
          - 'null'
          format: int64
          description: |-
            Milliseconds from the request's arrival, cut to the server's maximum. Over 30000 needs a server that allows
            it. The default is 1000, or that maximum when `nodes` is given.
          minimum: 1
          maximum: 3600000
        nodes:
          type:
          - integer
          - 'null'
          format: int64
          description: The most moves to try.
          minimum: 1
          maximum: 9007199254740991
        threads:
          type:
          - integer
          - 'null'
          format: int32
          description: The most threads to use. The default is all that are free.
          minimum: 1
          maximum: 1024
    GameId:
      type: string
      enum:
      - quixo
      - jungle
      - tak
      - gomoku
      - tron
    GameInfo:
      type: object
      description: A game.
      required:
      - id
      - name
      - how_to_play
      - options
      - levels
      - algorithms
      - formats
      - exports
      - legend
      - example
      properties:
        id:
          $ref: '#/components/schemas/GameId'
          description: The value of `game` in requests.
        name:
          type: string
          description: Its name for people.
        how_to_play:
          type: array
          items:
            $ref: '#/components/schemas/RulesSection'
          description: The whole rules for someone who has never played.
        options:
          type: array
          items:
            $ref: '#/components/schemas/OptionInfo'
          description: What `rules` may hold.
        levels:
          type: array
          items:
            $ref: '#/components/schemas/LevelInfo'
          description: Levels 0 to 9. Level 10 has no rating, since its strength depends on its time.
        algorithms:
          type: array
          items:
            $ref: '#/components/schemas/Algorithm'
          description: What `algorithm` may be.
        formats:
          type: array
          items:
            type: string
          description: The kinds of file that `record` may be.
        exports:
          type: array
          items:
            $ref: '#/components/schemas/ExportFormat'
          description: Those of them that `export` may name.
        legend:
          type: object
          description: What each piece's text on the board stands for.
          additionalProperties:
            $ref: '#/components/schemas/PieceInfo'
          propertyNames:
            type: string
        example:
          $ref: '#/components/schemas/PositionRequest'
          description: A request that `/state` and `/best-move` accept.
    GameResult:
      type:
      - object
      - 'null'
      description: A result that is claimed, and that the board need not show.
      required:
      - winner
      - reason
      properties:
        winner:
          type:
          - integer
          - 'null'
          format: int32
          description: The winner, or `null` in a draw.
          minimum: 0
        reason:
          $ref: '#/components/schemas/ResultCode'
          description: How it came about.
    Games:
      type: object
      description: The games, and the limits on requests.
      required:
      - games
      - limits
      properties:
        games:
          type: array
          items:
            $ref: '#/components/schemas/GameInfo'
          description: Each game.
        limits:
          $ref: '#/components/schemas/ServiceLimits'
          description: The limits of this server.
    Goal:
      type: string
      description: Which move to look for.
      enum:
      - best
      - balance
    Grade:
      type: string
      description: The verdict on a move.
      enum:
      - forced
      - best
      - good
      - inaccuracy
      - mistake
      - blunder
      - unreviewed
    Health:
      type: object
      required:
      - status
      properties:
        status:
          type: string
          description: Always `ok`.
    Hint:
      type: object
      description: One step towards a move.
      required:
      - message
      - cells
      properties:
        message:
          type: string
          description: A sentence for the player, in the language asked for.
        cells:
          type: array
          items:
            type: string
          description: The cells to show with it.
    History:
      type: object
      description: How a position came about.
      required:
      - start
      - moves
      - movers
      - players
      - tags
      - result
      properties:
        start:
          $ref: '#/components/schemas/Resume'
          description: A request for the first position.
        moves:
          type: array
          items:
            type: string
          description: Every move from there, in its canonical spelling.
        movers:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
          description: The player who made each of those moves.
        players:
          type: array
          items:
            type: string
          description: Their names, in player order. One that is not known is empty.
        tags:
          type: object
          description: The file's tags that give neither the game, the names nor the result.
          additionalProperties:
            type: string
          propertyNames:
            type: string
        result:
          $ref: '#/components/schemas/GameResult'
          description: The result that the file or the request claims, or `null` if neither does.
        assumed_rules:
          type: array
          items:
            type: string
          description: The options in `start.rules` that the file does not give, though they decide the game. Ask the player for them.
        variations:
          type: array
          items:
            $ref: '#/components/schemas/Variation'
          description: The lines that were not played. They are numbered from 1, and the game is 0.
        notes:
          type: array
          items:
            $ref: '#/components/schemas/Note'
          description: What is said of moves, in the game and in its variations.
        review:
          type: array
          items:
            $ref: '#/components/schemas/Assessment'
          description: The review that the file or the request holds, or that has just been made.
        illegal_moves:
          type: array
          items:
            $ref: '#/components/schemas/IllegalMove'
          description: The moves that were dropped, each with the rest of its line.
    IllegalMove:
      type: object
      description: A move of a variation or of a better line that cannot be played, or a last move by which the game was forfeited.
      required:
      - variation
      - ply
      - move
      - message
      properties:
        variation:
          type: integer
          format: int32
          description: 'The line of the move before it: 0 for the game, or the number of a variation.'
          minimum: 0
        ply:
          type: integer
          format: int32
          description: The ply that it would have had.
          minimum: 0
        move:
          type: string
          description: As it was written.
        line:
          type: integer
          format: int32
          description: Its line in the file, if it came from one.
          minimum: 0
        message:
          type: string
          description: Why it cannot be played.
    LeftOutCode:
      type: string
      enum:
      - clocks
      - comments
      - illegal_moves
      - marks
      - punctuation
      - result
      - review
      - rules
      - sgf_properties
      - tags
      - termination
      - variations
    LegalMove:
      type: object
      description: A move that may be played.
      required:
      - move
      - cells
      properties:
        move:
          type: string
          description: Its canonical spelling.
        cells:
          type: array
          items:
            type: string
          description: The cells that a player would touch, in order.
        captures:
          type:
          - string
          - 'null'
          description: Jungle only. The letter of the piece taken.
        piece:
          type: string
          description: 'Tak only. What a placement puts down: `flat`, `wall` or `capstone`.'
        drops:
          type: array
          items:
            type: integer
            minimum: 0
          description: Tak only. How many pieces a spread drops on each cell.
        fatal:
          type: boolean
          description: Tron only. Whether the move is a crash, by the board as it stands.
    LevelInfo:
      type: object
      description: A level's strength.
      required:
      - level
      - rating
      properties:
        level:
          type: integer
          format: int32
          description: The value of `level` in requests.
          minimum: 0
        rating:
          type: integer
          format: int32
          description: The `rating` that plays the same. The scale comes from matches between the levels, not from people.
          minimum: 0
    Note:
      type: object
      description: What is said of a move. A field with nothing to say is absent.
      required:
      - ply
      properties:
        variation:
          type: integer
          format: int32
          description: 0 for the game, or the number of a variation.
          minimum: 0
        ply:
          type: integer
          format: int32
          description: The move's ply, or 0 for what is said before the game.
          minimum: 0
        mark:
          type: string
          description: Such as `!`, `?!` or `??`, and in Tak `'` for a threat and `"` for tinuë.
        comments:
          type: array
          items:
            type: string
          description: Plain text.
        name:
          type: string
          description: A title, as of the variation that the move begins.
        clock_ms:
          type: integer
          format: int64
          description: The time that its player had left after it.
          minimum: 0
        spent_ms:
          type: integer
          format: int64
          description: The time that it took.
          minimum: 0
        sgf_properties:
          type: array
          items:
            type: string
          description: 'Labels and other properties of an SGF file, as they are written there: `LB[hh:A]`.'
    OptionInfo:
      type: object
      description: A rule option.
      required:
      - name
      - title
      - help
      - description
      - type
      - default
      properties:
        name:
          type: string
          description: Its key in `rules`.
        title:
          type: string
          description: Its name for a player, in the language asked for.
        help:
          type: string
          description: A sentence for a player, in that language.
        description:
          type: string
          description: What it decides, in English and for a programmer.
        type:
          type: string
          description: 'Its JSON type: `boolean`, `integer`, `number` or `string`.'
        default:
          description: Its default, or `null` where that follows from other options.
        minimum:
          type: integer
          format: int64
          description: A number's least value.
        maximum:
          type: integer
          format: int64
          description: A number's greatest value.
        step:
          type: number
          format: double
          description: The step between a number's values, where that is not 1.
        values:
          type: array
          items:
            type: string
          description: A string's values.
        choices:
          type: array
          items:
            $ref: '#/components/schemas/ChoiceInfo'
          description: Each of `values` for a player.
    Outcome:
      type:
      - object
      - 'null'
      description: How a game ended.
      required:
      - winner
      - reason
      - cells
      properties:
        winner:
          type:
          - integer
          - 'null'
          format: int32
          description: The winner, or `null` in a draw.
          minimum: 0
        reason:
          $ref: '#/components/schemas/OutcomeCode'
          description: The rule that ended it.
        cells:
          type: array
          items:
            type: string
          description: The winning line, road or den; otherwise empty.
    OutcomeCode:
      type: string
      enum:
      - all_crashed
      - board_full
      - den
      - flats
      - last_alive
      - line
      - no_moves
      - no_pieces
      - no_progress
      - passes
      - repetition
      - road
    Picture:
      type: object
      description: A drawn position.
      required:
      - svg
      properties:
        svg:
          type: string
          description: An SVG document, with no script and no outside reference.
    PictureRequest:
      type: object
      description: A position to draw, and what to draw on it.
      required:
      - game
      properties:
        game:
          $ref: '#/components/schemas/GameId'
          description: Which game.
        rules:
          $ref: '#/components/schemas/Rules'
          description: The game's options. Each has a default, and the board's size is taken from the position.
        position:
          type:
          - string
          - 'null'
          description: The position in the game's notation.
        board:
          type:
          - array
          - 'null'
          items:
            type: array
            items:
              type: string
          description: The position as rows from the top, as in `state.board`.
        to_move:
          type:
          - integer
          - 'null'
          format: int32
          description: The player to move on `board`, from 1.
          minimum: 1
          maximum: 10
        record:
          type:
          - string
          - 'null'
          description: The text of a game file, which supplies rules, start and moves. A field in `rules` overrides the file's.
        record_game:
          type:
          - integer
          - 'null'
          format: int32
          description: Which game of a file that holds several, from 1.
          minimum: 1
          maximum: 1000000
        moves:
          type:
          - array
          - 'null'
          items:
            type: string
          description: The moves played from there. Repetition is judged from them.
        legal_moves:
          type:
          - boolean
          - 'null'
          description: '`false` leaves the legal moves out of the reply.'
        threats:
          type:
          - boolean
          - 'null'
          description: '`true` adds `threats` to the state.'
        history:
          type:
          - boolean
          - 'null'
          description: '`true` adds `history` to the state.'
        export:
          $ref: '#/components/schemas/ExportFormat'
          description: 'Adds `record`: the game as a file in this format.'
        players:
          type:
          - array
          - 'null'
          items:
            type: string
          description: 'For `history` and `export`: the names, in player order, in place of the file''s.'
        tags:
          type:
          - object
          - 'null'
          description: 'For `history` and `export`: tags such as `Event`, beside the file''s.'
          additionalProperties:
            type: string
          propertyNames:
            type: string
        result:
          $ref: '#/components/schemas/GameResult'
          description: 'For `history` and `export`: a result that the board does not show, such as a resignation.'
        assumed_rules:
          type:
          - array
          - 'null'
          items:
            type: string
          description: 'For `history` and `export`: options that a file is not to state, as in `history.assumed_rules`.'
        variations:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Variation'
          description: 'For `history` and `export`: lines that were not played, in place of the file''s.'
        notes:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Note'
          description: 'For `history` and `export`: what is said of moves, in place of the file''s.'
        review:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Assessment'
          description: 'For `history` and `export`: a review that was made earlier, in place of the file''s.'
        arrows:
          type:
          - array
          - 'null'
          items:
            type: string
          description: Up to 64. Each is a legal move, or any two cells as in `a1-c3`. A placement or a single cell gets a ring.
        cells:
          type:
          - array
          - 'null'
          items:
            type: string
          description: Cells to outline.
        theme:
          $ref: '#/components/schemas/Theme'
          description: The colours. The default is `light`.
    PieceInfo:
      type: object
      description: A kind of piece.
      required:
      - player
      - kind
      properties:
        player:
          type:
          - integer
          - 'null'
          format: int32
          description: Its owner, or `null` for terrain.
          minimum: 0
        kind:
          type: string
          description: What it is.
    PlayerSummary:
      type: object
      description: How well one player played.
      required:
      - player
      - accuracy
      - rating
      - inaccuracies
      - mistakes
      - blunders
      properties:
        player:
          type: integer
          format: int32
          description: Their number, from 1.
          minimum: 0
        accuracy:
          type:
          - number
          - 'null'
          format: double
          description: |-
            The mean over their moves, where each counts 1, halved for each 0.15 that it loses. Forced and unreviewed moves
            are left out, and sound moves in a decided game count for little. It is `null` if none of their moves was reviewed.
          maximum: 1
          minimum: 0
        rating:
          type:
          - integer
          - 'null'
          format: int32
          description: |-
            The `rating` at which the engine would have erred as much, on the scale of its levels, which comes from engine
            matches and not from people. It is `null` if fewer than five of their moves counted.
          minimum: 0
        inaccuracies:
          type: integer
          format: int32
          description: Their moves with the verdict `inaccuracy`.
          minimum: 0
        mistakes:
          type: integer
          format: int32
          description: Their moves with the verdict `mistake`.
          minimum: 0
        blunders:
          type: integer
          format: int32
          description: Their moves with the verdict `blunder`.
          minimum: 0
    PositionRequest:
      type: object
      description: Names a position. `game` alone is the start; at most one of `position`, `board` and `record` is given.
      required:
      - game
      properties:
        game:
          $ref: '#/components/schemas/GameId'
          description: Which game.
        rules:
          $ref: '#/components/schemas/Rules'
          description: The game's options. Each has a default, and the board's size is taken from the position.
        position:
          type:
          - string
          - 'null'
          description: The position in the game's notation.
        board:
          type:
          - array
          - 'null'
          items:
            type: array
            items:
              type: string
          description: The position as rows from the top, as in `state.board`.
        to_move:
          type:
          - integer
          - 'null'
          format: int32
          description: The player to move on `board`, from 1.
          minimum: 1
          maximum: 10
        record:
          type:
          - string
          - 'null'
          description: The text of a game file, which supplies rules, start and moves. A field in `rules` overrides the file's.
        record_game:
          type:
          - integer
          - 'null'
          format: int32
          description: Which game of a file that holds several, from 1.
          minimum: 1
          maximum: 1000000
        moves:
          type:
          - array
          - 'null'
          items:
            type: string
          description: The moves played from there. Repetition is judged from them.
        legal_moves:
          type:
          - boolean
          - 'null'
          description: '`false` leaves the legal moves out of the reply.'
        threats:
          type:
          - boolean
          - 'null'
          description: '`true` adds `threats` to the state.'
        history:
          type:
          - boolean
          - 'null'
          description: '`true` adds `history` to the state.'
        export:
          $ref: '#/components/schemas/ExportFormat'
          description: 'Adds `record`: the game as a file in this format.'
        players:
          type:
          - array
          - 'null'
          items:
            type: string
          description: 'For `history` and `export`: the names, in player order, in place of the file''s.'
        tags:
          type:
          - object
          - 'null'
          description: 'For `history` and `export`: tags such as `Event`, beside the file''s.'
          additionalProperties:
            type: string
          propertyNames:
            type: string
        result:
          $ref: '#/components/schemas/GameResult'
          description: 'For `history` and `export`: a result that the board does not show, such as a resignation.'
        assumed_rules:
          type:
          - array
          - 'null'
          items:
            type: string
          description: 'For `history` and `export`: options that a file is not to state, as in `history.assumed_rules`.'
        variations:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Variation'
          description: 'For `history` and `export`: lines that were not played, in place of the file''s.'
        notes:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Note'
          description: 'For `history` and `export`: what is said of moves, in place of the file''s.'
        review:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Assessment'
          description: 'For `history` and `export`: a review that was made earlier, in place of the file''s.'
    Problem:
      type: object
      description: An error.
      required:
      - code
      - detail
      - type
      - title
      - status
      properties:
        code:
          $ref: '#/components/schemas/ErrorCode'
          description: The kind of failure.
        detail:
          type: string
          description: Names the value, the place and what is allowed.
        pointer:
          type: string
          description: A JSON pointer to the field at fault, where there is one.
        reason:
          $ref: '#/components/schemas/Reason'
          description: 'With `illegal_move`: why the move is not legal.'
        outcome:
          $ref: '#/components/schemas/Outcome'
          description: 'With `game_over`: how the game ended.'
        record_games:
          type: integer
          format: int32
          description: 'Where `record` holds several games and `record_game` is missing: how many.'
          minimum: 0
        type:
          type: string
          description: 'Always `about:blank`: `code` tells the kinds apart.'
        title:
          type: string
          description: The phrase of the HTTP status.
        status:
          type: integer
          format: int32
          description: The HTTP status.
          minimum: 0
    Proven:
      type:
      - string
      - 'null'
      description: A result that holds against every defence.
      enum:
      - win
      - loss
      - draw
      - null
    Puzzle:
      type: object
      description: A position in which the player to move has exactly one quickest way to begin a forced win.
      required:
      - id
      - difficulty
      - plies
      - line
      - themes
      - state
      properties:
        id:
          type: string
          description: It names the same puzzle in later releases.
        difficulty:
          type: integer
          format: int32
          description: From 1, the easiest, to 5.
          minimum: 0
        plies:
          type: integer
          format: int32
          description: The moves of both players that the win takes against the longest defence.
          minimum: 0
        line:
          type: array
          items:
            type: string
          description: The solution, to the end of the game.
        themes:
          type: array
          items:
            $ref: '#/components/schemas/ExplanationCode'
          description: The explanation codes of the winner's moves in `line`, each once.
        state:
          $ref: '#/components/schemas/State'
          description: The position.
    PuzzleRequest:
      type: object
      description: Names a puzzle by its `id`, or draws one of a `game`.
      properties:
        game:
          $ref: '#/components/schemas/GameId'
          description: Which game.
        rules:
          $ref: '#/components/schemas/Rules'
          description: Options that the puzzle's rules must have, such as a `size` or a `variant`.
        difficulty:
          type:
          - integer
          - 'null'
          format: int32
          description: From 1, the easiest, to 5. The default is any.
          minimum: 1
          maximum: 5
        seed:
          type:
          - integer
          - 'null'
          format: int64
          description: Chooses the puzzle. A date, as in 20270131, gives that day's. The default is a fresh one.
          minimum: 0
          maximum: 4294967295
        id:
          type:
          - string
          - 'null'
          description: The `id` of an earlier reply. The other fields are then not needed.
        legal_moves:
          type:
          - boolean
          - 'null'
          description: '`false` leaves the legal moves out of the reply.'
    Reason:
      type: object
      description: Why a move is not legal.
      required:
      - code
      - message
      properties:
        code:
          $ref: '#/components/schemas/ReasonCode'
          description: The first rule that it breaks.
        message:
          type: string
          description: A sentence for the player, in the language asked for.
    ReasonCode:
      type: string
      enum:
      - bad_destination
      - bad_drops
      - blocked
      - carry_limit
      - crash
      - forbidden
      - game_over
      - jump_blocked
      - must_choose
      - no_choice
      - no_piece
      - no_reserve
      - not_on_edge
      - not_yours
      - occupied
      - off_board
      - opening_flat_only
      - outranked
      - own_den
      - shore
      - unreachable
      - unreadable
      - water
    ResultCode:
      type: string
      enum:
      - agreement
      - all_crashed
      - board_full
      - den
      - flats
      - forfeit
      - last_alive
      - line
      - no_moves
      - no_pieces
      - no_progress
      - passes
      - repetition
      - resignation
      - road
      - time
      - unknown
    Resume:
      type: object
      description: The position after the last move that cannot be undone, and the moves since.
      required:
      - game
      - rules
      - position
      - moves
      properties:
        game:
          $ref: '#/components/schemas/GameId'
          description: Which game.
        rules:
          $ref: '#/components/schemas/Rules'
          description: Every option, resolved.
        position:
          type: string
          description: Where `moves` start.
        moves:
          type: array
          items:
            type: string
          description: None where repetition does not count.
    Review:
      type: object
      description: A game, move by move.
      required:
      - moves
      - players
      - search
      - state
      properties:
        moves:
          type: array
          items:
            $ref: '#/components/schemas/ReviewedMove'
          description: In the order of play.
        players:
          type: array
          items:
            $ref: '#/components/schemas/PlayerSummary'
          description: In the order of their numbers.
        key_moments:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
          description: |-
            The plies of the three to five moves that decided the game, the worst first. They are its gravest faults, and
            where those are fewer than three, the replies that took advantage of them. A game with few faults has fewer.
        search:
          $ref: '#/components/schemas/SearchInfo'
          description: The work on the whole game. Its `depth` is the median of the reviewed moves'.
        state:
          $ref: '#/components/schemas/State'
          description: The state after the last move.
        record:
          type: string
          description: 'If the request had `export`: the game as the text of a file, with as much of the review as the format holds.'
        left_out:
          type: array
          items:
            $ref: '#/components/schemas/LeftOutCode'
          description: 'With `record`: what the file lacks of the game, as its format cannot hold it. It is empty if the file is whole.'
    ReviewProgress:
      type: object
      description: The data of a review's `progress` event.
      required:
      - done
      - total
      - move
      properties:
        done:
          type: integer
          description: The moves reviewed so far, from the last backwards.
          minimum: 0
        total:
          type: integer
          description: The moves of the game.
          minimum: 0
        move:
          $ref: '#/components/schemas/ReviewedMove'
          description: The one just reviewed, without its board.
    ReviewRequest:
      type: object
      description: 'A game to review: a position with `moves`, or a `record`.'
      required:
      - game
      properties:
        game:
          $ref: '#/components/schemas/GameId'
          description: Which game.
        rules:
          $ref: '#/components/schemas/Rules'
          description: The game's options. Each has a default, and the board's size is taken from the position.
        position:
          type:
          - string
          - 'null'
          description: The position in the game's notation.
        board:
          type:
          - array
          - 'null'
          items:
            type: array
            items:
              type: string
          description: The position as rows from the top, as in `state.board`.
        to_move:
          type:
          - integer
          - 'null'
          format: int32
          description: The player to move on `board`, from 1.
          minimum: 1
          maximum: 10
        record:
          type:
          - string
          - 'null'
          description: The text of a game file, which supplies rules, start and moves. A field in `rules` overrides the file's.
        record_game:
          type:
          - integer
          - 'null'
          format: int32
          description: Which game of a file that holds several, from 1.
          minimum: 1
          maximum: 1000000
        moves:
          type:
          - array
          - 'null'
          items:
            type: string
          description: The moves played from there. Repetition is judged from them.
        legal_moves:
          type:
          - boolean
          - 'null'
          description: '`false` leaves the legal moves out of the reply.'
        threats:
          type:
          - boolean
          - 'null'
          description: '`true` adds `threats` to the state.'
        history:
          type:
          - boolean
          - 'null'
          description: '`true` adds `history` to the state.'
        export:
          $ref: '#/components/schemas/ExportFormat'
          description: 'Adds `record`: the game as a file in this format.'
        players:
          type:
          - array
          - 'null'
          items:
            type: string
          description: 'For `history` and `export`: the names, in player order, in place of the file''s.'
        tags:
          type:
          - object
          - 'null'
          description: 'For `history` and `export`: tags such as `Event`, beside the file''s.'
          additionalProperties:
            type: string
          propertyNames:
            type: string
        result:
          $ref: '#/components/schemas/GameResult'
          description: 'For `history` and `export`: a result that the board does not show, such as a resignation.'
        assumed_rules:
          type:
          - array
          - 'null'
          items:
            type: string
          description: 'For `history` and `export`: options that a file is not to state, as in `history.assumed_rules`.'
        variations:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Variation'
          description: 'For `history` and `export`: lines that were not played, in place of the file''s.'
        notes:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Note'
          description: 'For `history` and `export`: what is said of moves, in place of the file''s.'
        review:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Assessment'
          description: 'For `history` and `export`: a review that was made earlier, in place of the file''s.'
        time_ms:
          type:
          - integer
          - 'null'
          format: int64
          description: |-
            Milliseconds for the whole game, from the request's arrival, cut to the server's maximum. Over 30000 needs
            a server that allows it. The default is 10000, or that maximum when `nodes` is given.
          minimum: 1
          maximum: 3600000
        nodes:
          type:
          - integer
          - 'null'
          format: int64
          description: The most moves to try in the whole game.
          minimum: 1
          maximum: 9007199254740991
        threads:
          type:
          - integer
          - 'null'
          format: int32
          description: The most threads to use. The default is all that are free.
          minimum: 1
          maximum: 1024
        seed:
          type:
          - integer
          - 'null'
          format: int64
          description: Breaks ties between moves. The default is 0, so that a game is reviewed alike each time.
          minimum: 0
          maximum: 4294967295
        boards:
          type:
          - boolean
          - 'null'
          description: '`true` adds the board after each move.'
    ReviewedMove:
      type: object
      description: A move that was played, beside the best one.
      required:
      - ply
      - player
      - move
      - score
      - line
      - depth
      - nodes
      - best
      - loss
      - verdict
      - explanation
      properties:
        ply:
          type: integer
          format: int32
          description: Its place in the game, from 1.
          minimum: 0
        player:
          type: integer
          format: int32
          description: The player who made it.
          minimum: 0
        move:
          type: string
          description: Its canonical spelling.
        score:
          $ref: '#/components/schemas/Score'
          description: Its worth to that player.
        line:
          type: array
          items:
            type: string
          description: The move and the play expected after it.
        depth:
          type: integer
          format: int32
          description: The depth to which it was searched.
          minimum: 0
        nodes:
          type: integer
          format: int64
          description: The nodes spent on it and its rivals.
          minimum: 0
        best:
          $ref: '#/components/schemas/Suggestion'
          description: 'The best move in the same position: this one, unless another is better.'
        loss:
          type: number
          format: double
          description: The drop in `expected` from the best move to this one.
          maximum: 1
          minimum: 0
        verdict:
          $ref: '#/components/schemas/Grade'
          description: What to make of it.
        explanation:
          $ref: '#/components/schemas/Explanation'
          description: For a fault, what is wrong with it, and otherwise what it achieves. It is `null` where nothing can be shown.
        board:
          type: array
          items:
            type: array
            items:
              type: string
          description: The board after it, if the request asked for boards.
    Rules:
      type: object
      description: The options of all games. Each game takes its own, and the others must be absent or `null`.
      properties:
        size:
          type:
          - integer
          - 'null'
          description: 'Quixo: The cubes along one side of the board. The default is `5`. Tak: The cells along one side of the board. The default is `5`. Gomoku: Sets both width and height. It is for input only.'
          minimum: 3
          maximum: 26
        repetition_draw:
          type:
          - boolean
          - 'null'
          description: 'Quixo: The third occurrence of a position, with the same player to move, draws. The default is `true`. Jungle: The third occurrence of a position, with the same player to move, draws. The default is `true`. Tak: The third occurrence of a position, with the same player to move, draws. The default is `false`.'
        wolf_outranks_dog:
          type:
          - boolean
          - 'null'
          description: 'Jungle: Otherwise the dog outranks the wolf. The default is `true`.'
        elephant_takes_rat:
          type:
          - string
          - 'null'
          description: 'Jungle: When the elephant may take the rat. The default is `"when_trapped"`.'
          enum:
          - when_trapped
          - always
          - never
          - null
        rat_shore_capture:
          type:
          - string
          - 'null'
          description: 'Jungle: The directions in which rat takes rat between land and water. The default is `"none"`.'
          enum:
          - none
          - both
          - land_to_water
          - null
        own_rat_blocks_jump:
          type:
          - boolean
          - 'null'
          description: 'Jungle: Otherwise only the opponent''s rat blocks a jump. The default is `true`.'
        tiger_jumps:
          type:
          - string
          - 'null'
          description: 'Jungle: The ways in which the tiger crosses a lake. The default is `"both"`.'
          enum:
          - both
          - vertical
          - horizontal
          - null
        traps:
          type:
          - string
          - 'null'
          description: 'Jungle: The traps that weaken a piece. The default is `"enemy_only"`.'
          enum:
          - enemy_only
          - any
          - null
        komi:
          type:
          - number
          - 'null'
          description: 'Tak: Added to player 2''s flat count. The default is `0`.'
          format: double
          minimum: -10
          maximum: 10
          multipleOf: 0.5
        stones:
          type:
          - integer
          - 'null'
          description: 'Tak: Each player''s stones: by default 10, 15, 21, 30, 40 or 50, by size.'
          minimum: 1
          maximum: 60
        capstones:
          type:
          - integer
          - 'null'
          description: 'Tak: Each player''s capstones: by default 0, 0, 1, 1, 2 or 2, by size.'
          minimum: 0
          maximum: 4
        stones1:
          type:
          - integer
          - 'null'
          description: 'Tak: Player 1''s stones, if not `stones`. It is for input only.'
          minimum: 1
          maximum: 60
        stones2:
          type:
          - integer
          - 'null'
          description: 'Tak: Player 2''s stones, if not `stones`.'
          minimum: 1
          maximum: 60
        capstones1:
          type:
          - integer
          - 'null'
          description: 'Tak: Player 1''s capstones, if not `capstones`. It is for input only.'
          minimum: 0
          maximum: 4
        capstones2:
          type:
          - integer
          - 'null'
          description: 'Tak: Player 2''s capstones, if not `capstones`.'
          minimum: 0
          maximum: 4
        opening:
          type:
          - string
          - 'null'
          description: 'Tak: Each first turn places a flat: the opponent''s, one''s own, or the opponent''s with player 1 placing two. The default is `"swap"`. Gomoku: Player 1 has black, or player 1 places three stones and the colours are then chosen by swap2. The default is `"free"`.'
          enum:
          - swap
          - no_swap
          - double_black_stack
          - free
          - swap2
          - null
        width:
          type:
          - integer
          - 'null'
          description: 'Gomoku: The columns of the board. The default is `15`. Tron: The columns of the board. The default is `30`.'
          minimum: 2
          maximum: 64
        height:
          type:
          - integer
          - 'null'
          description: 'Gomoku: The rows of the board. The default is `15`. Tron: The rows of the board. The default is `20`.'
          minimum: 2
          maximum: 64
        win_length:
          type:
          - integer
          - 'null'
          description: 'Gomoku: The stones in a line: by default 5, or the longer side if that is less.'
          minimum: 3
          maximum: 26
        players:
          type:
          - integer
          - 'null'
          description: 'Gomoku: The players, who move in rotation. The default is `2`. Tron: The players. With a position, the default is its highest letter. The default is `2`.'
          minimum: 2
          maximum: 10
        variant:
          type:
          - string
          - 'null'
          description: 'Gomoku: What makes a line: that many or more, exactly that many, renju''s rules, an exact five not closed at both ends, or that and any longer line. The default is `"freestyle"`.'
          enum:
          - freestyle
          - standard
          - renju
          - caro
          - caro_overline
          - null
        lines_to_win:
          type:
          - integer
          - 'null'
          description: 'Gomoku: The lines that win. With 0, the board is filled and most lines win. The default is `1`.'
          minimum: 0
          maximum: 1000
        allow_pass:
          type:
          - boolean
          - 'null'
          description: 'Gomoku: A player may answer `pass`, and two passes in a row draw. It needs two players. The default is `false`.'
        simultaneous:
          type:
          - boolean
          - 'null'
          description: 'Tron: Moves wait, unseen, until every living player has made one. The default is `false`.'
        trails_vanish:
          type:
          - boolean
          - 'null'
          description: 'Tron: A player''s trail vanishes when they crash. The default is `true`.'
        allow_crash:
          type:
          - boolean
          - 'null'
          description: 'Tron: A crash is legal even while a safe move exists. The default is `false`.'
    RulesSection:
      type: object
      description: One section of a game's rules. `/state` takes its `rules`, `position` and `moves`, and gives the example's board.
      required:
      - title
      - text
      - rules
      - position
      - moves
      - cells
      properties:
        title:
          type: string
          description: In the language asked for.
        text:
          type: string
          description: A few plain sentences in that language, of which the last tell of the example.
        rules:
          $ref: '#/components/schemas/Rules'
          description: The example's options, where they are not the defaults.
        position:
          type: string
          description: The example's position.
        moves:
          type: array
          items:
            type: string
          description: The moves from there that the text tells of.
        cells:
          type: array
          items:
            type: string
          description: The cells to show.
    Score:
      type: object
      description: The worth of a move to the player who makes it.
      required:
      - expected
      - draw
      - proven
      - plies
      properties:
        expected:
          type: number
          format: double
          description: From 0 (loses) through 0.5 to 1 (wins). With more than two players, the chance of coming first.
          maximum: 1
          minimum: 0
        draw:
          type: number
          format: double
          description: The chance of a draw. With two players, half of it is part of `expected`.
          maximum: 1
          minimum: 0
        proven:
          $ref: '#/components/schemas/Proven'
          description: |-
            The result, if it holds against every defence. With more than two players, `loss` means that a rival can force
            it.
        plies:
          type:
          - integer
          - 'null'
          format: int32
          description: The moves of all players to a proven win or loss, this one included. A shorter win may exist.
          minimum: 0
    SearchInfo:
      type: object
      description: The work behind a move.
      required:
      - algorithm
      - depth
      - nodes
      - time_ms
      - threads
      - seed
      - stopped_by
      - version
      properties:
        algorithm:
          $ref: '#/components/schemas/Algorithm'
          description: The algorithm that ran.
        depth:
          type: integer
          format: int32
          description: The last depth that was searched to its end.
          minimum: 0
        nodes:
          type: integer
          format: int64
          description: The moves made, on all threads.
          minimum: 0
        time_ms:
          type: integer
          format: int64
          description: Milliseconds since the request arrived.
          minimum: 0
        threads:
          type: integer
          format: int32
          description: The most threads that ran at once.
          minimum: 0
        seed:
          type: integer
          format: int64
          description: Send it again, with one thread and a depth or node limit, to repeat the search.
          minimum: 0
        stopped_by:
          $ref: '#/components/schemas/StoppedBy'
          description: What ended the search.
        version:
          type: string
          description: The version of the engine.
    SearchProgress:
      type: object
      description: The data of a search's `progress` event.
      required:
      - move
      - score
      - line
      - alternatives
      - search
      properties:
        move:
          type: string
          description: The best move so far.
        score:
          $ref: '#/components/schemas/Score'
          description: Its worth to the player who would make it.
        line:
          type: array
          items:
            type: string
          description: The move and the play expected after it.
        alternatives:
          type: array
          items:
            $ref: '#/components/schemas/Alternative'
          description: The runners-up so far, without explanations.
        search:
          $ref: '#/components/schemas/SearchInfo'
          description: The work so far. Its `stopped_by` means nothing yet.
    ServiceLimits:
      type: object
      description: The limits on requests.
      required:
      - max_time_ms
      - threads
      - max_moves
      - max_body_bytes
      properties:
        max_time_ms:
          type: integer
          format: int64
          description: Longer searches are cut to this.
          minimum: 0
        threads:
          type: integer
          description: The cores that searches share.
          minimum: 0
        max_moves:
          type: integer
          description: The most moves in one field.
          minimum: 0
        max_body_bytes:
          type: integer
          description: The largest body.
          minimum: 0
    State:
      type: object
      description: A position, with all that a screen needs to show it and play on.
      required:
      - game
      - rules
      - position
      - board
      - to_move
      - outcome
      - details
      - resume
      properties:
        game:
          $ref: '#/components/schemas/GameId'
          description: Which game.
        rules:
          $ref: '#/components/schemas/Rules'
          description: Every option, resolved.
        position:
          type: string
          description: The position in the game's notation, without its history.
        board:
          type: array
          items:
            type: array
            items:
              type: string
          description: Rows from the top. A cell is empty when nothing is on it.
        to_move:
          type:
          - integer
          - 'null'
          format: int32
          description: The player to move, from 1, or `null` when the game is over.
          minimum: 0
        outcome:
          $ref: '#/components/schemas/Outcome'
          description: How the game ended, or `null` while it goes on.
        legal_moves:
          type: array
          items:
            $ref: '#/components/schemas/LegalMove'
          description: Every legal move; empty exactly when the game is over. Absent if the request said so.
        details:
          $ref: '#/components/schemas/Details'
          description: What a screen needs beyond the board.
        resume:
          $ref: '#/components/schemas/Resume'
          description: The shortest request for this position with its history. Add `move` to play on.
        threats:
          type: array
          items:
            $ref: '#/components/schemas/Threat'
          description: 'If the request asked for them: each rival''s quickest win, the most urgent first.'
        history:
          $ref: '#/components/schemas/History'
          description: The game from its start, if the request asked for it.
        record:
          type: string
          description: The game as the text of a file, if the request had `export`.
        left_out:
          type: array
          items:
            $ref: '#/components/schemas/LeftOutCode'
          description: 'With `record`: what the file lacks of the game, as its format cannot hold it. It is empty if the file is whole.'
    StoppedBy:
      type: string
      description: What ended a search.
      enum:
      - time
      - depth
      - nodes
      - level
      - proof
      - table
      - forced
      - shutdown
      - done
    Suggestion:
      type: object
      description: The move that the engine would have played.
      required:
      - move
      - score
      - line
      - explanation
      properties:
        move:
          type: string
          description: Its canonical spelling.
        score:
          $ref: '#/components/schemas/Score'
          description: Its worth to the player who would make it.
        line:
          type: array
          items:
            type: string
          description: The move and the play expected after it.
        explanation:
          $ref: '#/components/schemas/Explanation'
          description: 'Beside a fault: what this move does that the played one does not, if that can be shown. Otherwise `null`.'
    Theme:
      type: string
      description: The colours of a picture.
      enum:
      - light
      - dark
    Threat:
      type: object
      description: What a rival would do if the player to move did nothing.
      required:
      - player
      - plies
      - move
      - cells
      - defences
      properties:
        player:
          type: integer
          format: int32
          description: The rival.
          minimum: 0
        plies:
          type: integer
          format: int32
          description: The moves of all players to the rival's win, from 1 to 3.
          minimum: 0
        move:
          type: string
          description: The rival's first move.
        cells:
          type: array
          items:
            type: string
          description: The line, road or den that it would lead to, or else the move's own cells.
        defences:
          type: array
          items:
            type: string
          description: Every legal move after which that rival has no win within `plies`.
    ValidateMoveRequest:
      type: object
      description: A position, and a move to judge in it.
      required:
      - game
      - move
      properties:
        game:
          $ref: '#/components/schemas/GameId'
          description: Which game.
        rules:
          $ref: '#/components/schemas/Rules'
          description: The game's options. Each has a default, and the board's size is taken from the position.
        position:
          type:
          - string
          - 'null'
          description: The position in the game's notation.
        board:
          type:
          - array
          - 'null'
          items:
            type: array
            items:
              type: string
          description: The position as rows from the top, as in `state.board`.
        to_move:
          type:
          - integer
          - 'null'
          format: int32
          description: The player to move on `board`, from 1.
          minimum: 1
          maximum: 10
        record:
          type:
          - string
          - 'null'
          description: The text of a game file, which supplies rules, start and moves. A field in `rules` overrides the file's.
        record_game:
          type:
          - integer
          - 'null'
          format: int32
          description: Which game of a file that holds several, from 1.
          minimum: 1
          maximum: 1000000
        moves:
          type:
          - array
          - 'null'
          items:
            type: string
          description: The moves played from there. Repetition is judged from them.
        legal_moves:
          type:
          - boolean
          - 'null'
          description: '`false` leaves the legal moves out of the reply.'
        threats:
          type:
          - boolean
          - 'null'
          description: '`true` adds `threats` to the state.'
        history:
          type:
          - boolean
          - 'null'
          description: '`true` adds `history` to the state.'
        export:
          $ref: '#/components/schemas/ExportFormat'
          description: 'Adds `record`: the game as a file in this format.'
        players:
          type:
          - array
          - 'null'
          items:
            type: string
          description: 'For `history` and `export`: the names, in player order, in place of the file''s.'
        tags:
          type:
          - object
          - 'null'
          description: 'For `history` and `export`: tags such as `Event`, beside the file''s.'
          additionalProperties:
            type: string
          propertyNames:
            type: string
        result:
          $ref: '#/components/schemas/GameResult'
          description: 'For `history` and `export`: a result that the board does not show, such as a resignation.'
        assumed_rules:
          type:
          - array
          - 'null'
          items:
            type: string
          description: 'For `history` and `export`: options that a file is not to state, as in `history.assumed_rules`.'
        variations:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Variation'
          description: 'For `history` and `export`: lines that were not played, in place of the file''s.'
        notes:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Note'
          description: 'For `history` and `export`: what is said of moves, in place of the file''s.'
        review:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Assessment'
          description: 'For `history` and `export`: a review that was made earlier, in place of the file''s.'
        move:
          type: string
          description: The move, in any spelling that the game reads.
    Validation:
      type: object
      description: The judgement of a move.
      required:
      - valid
      - state
      properties:
        valid:
          type: boolean
          description: Whether the move is legal.
        effects:
          type: array
          items:
            $ref: '#/components/schemas/Effect'
          description: 'If it is legal: every piece that it shifts, in order.'
        reason:
          $ref: '#/components/schemas/Reason'
          description: 'If it is not legal: why.'
        state:
          $ref: '#/components/schemas/State'
          description: The state after a legal move, or the unchanged state.
        move:
          type: string
          description: Its canonical spelling.
        cells:
          type: array
          items:
            type: string
          description: The cells that a player would touch, in order.
        captures:
          type:
          - string
          - 'null'
          description: Jungle only. The letter of the piece taken.
        piece:
          type: string
          description: 'Tak only. What a placement puts down: `flat`, `wall` or `capstone`.'
        drops:
          type: array
          items:
            type: integer
            minimum: 0
          description: Tak only. How many pieces a spread drops on each cell.
        fatal:
          type: boolean
          description: Tron only. Whether the move is a crash, by the board as it stands.
    Variation:
      type: object
      description: A line that was not played.
      required:
      - ply
      - moves
      properties:
        parent:
          type: integer
          format: int32
          description: 'The line that it leaves: 0 for the game, or the number of an earlier variation.'
          minimum: 0
        ply:
          type: integer
          format: int32
          description: The ply of its first move, which takes the place of the parent's.
          minimum: 0
        moves:
          type: array
          items:
            type: string
          description: At least one.
    WinBy:
      type: string
      description: The moves that the winner may make.
      enum:
      - any
      - threats
      - fours
    WinResult:
      type: string
      description: The answer to the question of a forced win.
      enum:
      - win
      - none
      - unknown
    WinningMove:
      type: object
      description: The first move of a forced win.
      required:
      - move
      - plies
      properties:
        move:
          type: string
          description: The move.
        plies:
          type: integer
          format: int32
          description: The most moves of all players that its win takes, itself included.
          minimum: 0
    QuixoRules:
      type: object
      properties:
        size:
          type:
          - integer
          - 'null'
          description: The cubes along one side of the board. The default is `5`.
          minimum: 3
          maximum: 5
        repetition_draw:
          type:
          - boolean
          - 'null'
          description: The third occurrence of a position, with the same player to move, draws. The default is `true`.
      additionalProperties: false
    JungleRules:
      type: object
      properties:
        wolf_outranks_dog:
          type:
          - boolean
          - 'null'
          description: Otherwise the dog outranks the wolf. The default is `true`.
        elephant_takes_rat:
          type:
          - string
          - 'null'
          description: When the elephant may take the rat. The default is `"when_trapped"`.
          enum:
          - when_trapped
          - always
          - never
          - null
        rat_shore_capture:
          type:
          - string
          - 'null'
          description: The directions in which rat takes rat between land and water. The default is `"none"`.
          enum:
          - none
          - both
          - land_to_water
          - null
        own_rat_blocks_jump:
          type:
          - boolean
          - 'null'
          description: Otherwise only the opponent's rat blocks a jump. The default is `true`.
        tiger_jumps:
          type:
          - string
          - 'null'
          description: The ways in which the tiger crosses a lake. The default is `"both"`.
          enum:
          - both
          - vertical
          - horizontal
          - null
        traps:
          type:
          - string
          - 'null'
          description: The traps that weaken a piece. The default is `"enemy_only"`.
          enum:
          - enemy_only
          - any
          - null
        repetition_draw:
          type:
          - boolean
          - 'null'
          description: The third occurrence of a position, with the same player to move, draws. The default is `true`.
      additionalProperties: false
    TakRules:
      type: object
      properties:
        size:
          type:
          - integer
          - 'null'
          description: The cells along one side of the board. The default is `5`.
          minimum: 3
          maximum: 8
        komi:
          type:
          - number
          - 'null'
          description: Added to player 2's flat count. The default is `0`.
          format: double
          minimum: -10
          maximum: 10
          multipleOf: 0.5
        stones:
          type:
          - integer
          - 'null'
          description: 'Each player''s stones: by default 10, 15, 21, 30, 40 or 50, by size.'
          minimum: 1
          maximum: 60
        capstones:
          type:
          - integer
          - 'null'
          description: 'Each player''s capstones: by default 0, 0, 1, 1, 2 or 2, by size.'
          minimum: 0
          maximum: 4
        stones1:
          type:
          - integer
          - 'null'
          description: Player 1's stones, if not `stones`. It is for input only.
          minimum: 1
          maximum: 60
        stones2:
          type:
          - integer
          - 'null'
          description: Player 2's stones, if not `stones`.
          minimum: 1
          maximum: 60
        capstones1:
          type:
          - integer
          - 'null'
          description: Player 1's capstones, if not `capstones`. It is for input only.
          minimum: 0
          maximum: 4
        capstones2:
          type:
          - integer
          - 'null'
          description: Player 2's capstones, if not `capstones`.
          minimum: 0
          maximum: 4
        opening:
          type:
          - string
          - 'null'
          description: 'Each first turn places a flat: the opponent''s, one''s own, or the opponent''s with player 1 placing two. The default is `"swap"`.'
          enum:
          - swap
          - no_swap
          - double_black_stack
          - null
        repetition_draw:
          type:
          - boolean
          - 'null'
          description: The third occurrence of a position, with the same player to move, draws. The default is `false`.
      additionalProperties: false
    GomokuRules:
      type: object
      properties:
        width:
          type:
          - integer
          - 'null'
          description: The columns of the board. The default is `15`.
          minimum: 3
          maximum: 26
        height:
          type:
          - integer
          - 'null'
          description: The rows of the board. The default is `15`.
          minimum: 3
          maximum: 26
        size:
          type:
          - integer
          - 'null'
          description: Sets both width and height. It is for input only.
          minimum: 3
          maximum: 26
        win_length:
          type:
          - integer
          - 'null'
          description: 'The stones in a line: by default 5, or the longer side if that is less.'
          minimum: 3
          maximum: 26
        players:
          type:
          - integer
          - 'null'
          description: The players, who move in rotation. The default is `2`.
          minimum: 2
          maximum: 10
        variant:
          type:
          - string
          - 'null'
          description: 'What makes a line: that many or more, exactly that many, renju''s rules, an exact five not closed at both ends, or that and any longer line. The default is `"freestyle"`.'
          enum:
          - freestyle
          - standard
          - renju
          - caro
          - caro_overline
          - null
        lines_to_win:
          type:
          - integer
          - 'null'
          description: The lines that win. With 0, the board is filled and most lines win. The default is `1`.
          minimum: 0
          maximum: 1000
        opening:
          type:
          - string
          - 'null'
          description: Player 1 has black, or player 1 places three stones and the colours are then chosen by swap2. The default is `"free"`.
          enum:
          - free
          - swap2
          - null
        allow_pass:
          type:
          - boolean
          - 'null'
          description: A player may answer `pass`, and two passes in a row draw. It needs two players. The default is `false`.
      additionalProperties: false
    TronRules:
      type: object
      properties:
        width:
          type:
          - integer
          - 'null'
          description: The columns of the board. The default is `30`.
          minimum: 2
          maximum: 64
        height:
          type:
          - integer
          - 'null'
          description: The rows of the board. The default is `20`.
          minimum: 2
          maximum: 64
        players:
          type:
          - integer
          - 'null'
          description: The players. With a position, the default is its highest letter. The default is `2`.
          minimum: 2
          maximum: 4
        simultaneous:
          type:
          - boolean
          - 'null'
          description: Moves wait, unseen, until every living player has made one. The default is `false`.
        trails_vanish:
          type:
          - boolean
          - 'null'
          description: A player's trail vanishes when they crash. The default is `true`.
        allow_crash:
          type:
          - boolean
          - 'null'
          description: A crash is legal even while a safe move exists. The default is `false`.
      additionalProperties: false
  securitySchemes:
    apiKey:
      type: http
      scheme: bearer
      description: Needed only where the service was started with `--api-key`.
tags:
- name: play
  description: Positions and moves
- name: operations
  description: Probes and metrics
