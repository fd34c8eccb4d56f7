openapi: 3.1.0
info:
  title: Touchline API
  version: '1'
servers:
  - url: /api
paths:
  /clubs/getComingBookings:
    get:
      operationId: getClubsGetComingBookings
      summary: Who is booked, for what and when, soonest first. A club sees no place, fee or buyer
      tags:
        - clubs
      x-access: signed-in
      security:
        - bearer: []
      parameters:
        - name: page
          in: query
          required: false
          schema:
            default: 1
            type: integer
            exclusiveMinimum: 0
            maximum: 2147483647
        - name: pageSize
          in: query
          required: false
          schema:
            default: 999
            type: integer
            minimum: 1
            maximum: 999
      responses:
        '200':
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: number
                    enum:
                      - 0
                      - 1
                      - 2
                      - 3
                      - 4
                      - 5
                  messages:
                    type: array
                    items:
                      type: string
                  data:
                    type: object
                    properties:
                      list:
                        type: array
                        items:
                          type: object
                          properties:
                            id:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            player:
                              type: string
                            topic:
                              type: string
                            startsAt:
                              type: string
                              format: date-time
                              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                            endsAt:
                              type: string
                              format: date-time
                              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                          required:
                            - id
                            - player
                            - topic
                            - startsAt
                            - endsAt
                          additionalProperties: false
                      totalCount:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                    required:
                      - list
                      - totalCount
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /clubs/getClub:
    get:
      operationId: getClubsGetClub
      summary: The current club's details and partnership option
      tags:
        - clubs
      x-access: signed-in
      security:
        - bearer: []
      parameters: []
      responses:
        '200':
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: number
                    enum:
                      - 0
                      - 1
                      - 2
                      - 3
                      - 4
                      - 5
                  messages:
                    type: array
                    items:
                      type: string
                  data:
                    type: object
                    properties:
                      name:
                        type: string
                      profile:
                        anyOf:
                          - type: object
                            properties:
                              sport:
                                type: string
                              town:
                                type: string
                              story:
                                type: string
                            required:
                              - sport
                              - town
                              - story
                            additionalProperties: false
                          - type: 'null'
                      option:
                        type: number
                        enum:
                          - 1
                          - 2
                          - 3
                      next:
                        anyOf:
                          - type: object
                            properties:
                              option:
                                type: number
                                enum:
                                  - 1
                                  - 2
                                  - 3
                              from:
                                type: string
                                format: date-time
                                pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                            required:
                              - option
                              - from
                            additionalProperties: false
                          - type: 'null'
                    required:
                      - name
                      - profile
                      - option
                      - next
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /clubs/updateDetails:
    post:
      operationId: postClubsUpdateDetails
      summary: Saves the club's public details
      tags:
        - clubs
      x-access: administrator
      security:
        - bearer: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  maxLength: 1024
                sport:
                  type: string
                  minLength: 1
                  maxLength: 1024
                town:
                  type: string
                  minLength: 1
                  maxLength: 1024
                story:
                  type: string
                  maxLength: 2000
              required:
                - name
                - sport
                - town
                - story
      responses:
        '200':
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: number
                    enum:
                      - 0
                      - 1
                      - 2
                      - 3
                      - 4
                      - 5
                  messages:
                    type: array
                    items:
                      type: string
                  data:
                    type: 'null'
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /clubs/setPartnershipOption:
    post:
      operationId: postClubsSetPartnershipOption
      summary: Changes the partnership option. Option 1 begins with a checkout instead
      tags:
        - clubs
      x-access: administrator
      security:
        - bearer: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                option:
                  type: number
                  enum:
                    - 1
                    - 2
                    - 3
              required:
                - option
      responses:
        '200':
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: number
                    enum:
                      - 0
                      - 1
                      - 2
                      - 3
                      - 4
                      - 5
                  messages:
                    type: array
                    items:
                      type: string
                  data:
                    type: 'null'
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /clubs/finishSetup:
    post:
      operationId: postClubsFinishSetup
      summary: Ends the club's signup
      tags:
        - clubs
      x-access: administrator
      security:
        - bearer: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties: {}
      responses:
        '200':
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: number
                    enum:
                      - 0
                      - 1
                      - 2
                      - 3
                      - 4
                      - 5
                  messages:
                    type: array
                    items:
                      type: string
                  data:
                    type: 'null'
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /clubs/getSquad:
    get:
      operationId: getClubsGetSquad
      summary: The club's players and invitations, with each one's progress
      tags:
        - clubs
      x-access: signed-in
      security:
        - bearer: []
      parameters:
        - name: page
          in: query
          required: false
          schema:
            default: 1
            type: integer
            exclusiveMinimum: 0
            maximum: 2147483647
        - name: pageSize
          in: query
          required: false
          schema:
            default: 999
            type: integer
            minimum: 1
            maximum: 999
        - name: searchString
          in: query
          required: false
          schema:
            anyOf:
              - type: string
                maxLength: 1024
              - type: 'null'
        - name: status
          in: query
          required: false
          schema:
            type: string
            enum:
              - Invited
              - Expired
              - Declined
              - Named
              - Joined
        - name: group
          in: query
          required: false
          schema:
            type: string
            minLength: 1
            maxLength: 40
        - name: isPaidFor
          in: query
          required: false
          schema:
            type: boolean
      responses:
        '200':
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: number
                    enum:
                      - 0
                      - 1
                      - 2
                      - 3
                      - 4
                      - 5
                  messages:
                    type: array
                    items:
                      type: string
                  data:
                    type: object
                    properties:
                      list:
                        type: array
                        items:
                          type: object
                          properties:
                            id:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            name:
                              type: string
                            email:
                              type:
                                - string
                                - 'null'
                            status:
                              type: string
                              enum:
                                - Invited
                                - Expired
                                - Declined
                                - Named
                                - Joined
                            isWaiting:
                              type: boolean
                            option:
                              anyOf:
                                - type: number
                                  enum:
                                    - 1
                                    - 2
                                    - 3
                                - type: 'null'
                            requestedOption:
                              anyOf:
                                - type: number
                                  enum:
                                    - 1
                                    - 2
                                    - 3
                                - type: 'null'
                            isPaidFor:
                              type: boolean
                            paidByClub:
                              type: boolean
                            groups:
                              type: array
                              items:
                                type: string
                            handle:
                              type:
                                - string
                                - 'null'
                            stepsLeft:
                              type: array
                              items:
                                type: string
                          required:
                            - id
                            - name
                            - email
                            - status
                            - option
                            - paidByClub
                            - handle
                            - stepsLeft
                          additionalProperties: false
                      totalCount:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      option:
                        type: number
                        enum:
                          - 1
                          - 2
                          - 3
                      counts:
                        type: object
                        properties:
                          joined:
                            type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          invited:
                            type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          seats:
                            type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          named:
                            type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                        required:
                          - joined
                          - invited
                          - seats
                        additionalProperties: false
                      groups:
                        type: array
                        items:
                          type: object
                          properties:
                            name:
                              type: string
                            size:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                          required:
                            - name
                            - size
                          additionalProperties: false
                      matchingIds:
                        type: array
                        items:
                          type: integer
                          minimum: -9007199254740991
                          maximum: 9007199254740991
                      invitationLimit:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                    required:
                      - list
                      - totalCount
                      - option
                      - counts
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /clubs/readSquadWorkbook:
    post:
      operationId: postClubsReadSquadWorkbook
      summary: Turns each sheet of an .xlsx file that holds addresses into text for the preview
      tags:
        - clubs
      x-access: administrator
      security:
        - bearer: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties: {}
          multipart/form-data:
            schema:
              type: object
              properties:
                file:
                  type: array
                  items:
                    type: string
                    format: binary
                    contentEncoding: binary
      responses:
        '200':
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: number
                    enum:
                      - 0
                      - 1
                      - 2
                      - 3
                      - 4
                      - 5
                  messages:
                    type: array
                    items:
                      type: string
                  data:
                    type: object
                    properties:
                      sheets:
                        type: array
                        items:
                          type: object
                          properties:
                            name:
                              type: string
                            text:
                              type: string
                          required:
                            - name
                            - text
                          additionalProperties: false
                    required:
                      - sheets
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /clubs/previewSquadSheet:
    post:
      operationId: postClubsPreviewSquadSheet
      summary: Reads rows or a list of addresses, and says what is wrong with each row. Sends nothing
      tags:
        - clubs
      x-access: administrator
      security:
        - bearer: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                text:
                  type: string
                  maxLength: 500000
              required:
                - text
      responses:
        '200':
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: number
                    enum:
                      - 0
                      - 1
                      - 2
                      - 3
                      - 4
                      - 5
                  messages:
                    type: array
                    items:
                      type: string
                  data:
                    type: object
                    properties:
                      list:
                        type: array
                        items:
                          type: object
                          properties:
                            row:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            firstName:
                              type: string
                            lastName:
                              type: string
                            email:
                              type: string
                            groups:
                              type: array
                              items:
                                type: string
                            problems:
                              type: array
                              items:
                                type: string
                          required:
                            - row
                            - firstName
                            - lastName
                            - email
                            - problems
                          additionalProperties: false
                      totalCount:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                    required:
                      - list
                      - totalCount
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /clubs/invitePlayers:
    post:
      operationId: postClubsInvitePlayers
      summary: Mails each player a squad link, unless they are already invited or in the squad
      tags:
        - clubs
      x-access: administrator
      security:
        - bearer: []
      parameters:
        - name: Idempotency-Key
          in: header
          description: For a day, a repeat with the same key adds nothing more.
          schema:
            type: string
            minLength: 8
            maxLength: 255
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                players:
                  minItems: 1
                  maxItems: 1000
                  type: array
                  items:
                    type: object
                    properties:
                      firstName:
                        type: string
                        minLength: 1
                        maxLength: 1024
                      lastName:
                        type: string
                        minLength: 1
                        maxLength: 1024
                      email:
                        type: string
                        minLength: 1
                        maxLength: 1024
                      groups:
                        maxItems: 50
                        type: array
                        items:
                          type: string
                          minLength: 1
                          maxLength: 40
                    required:
                      - firstName
                      - lastName
                      - email
                group:
                  type: string
                  minLength: 1
                  maxLength: 40
                isPaidFor:
                  type: boolean
              required:
                - players
      responses:
        '200':
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: number
                    enum:
                      - 0
                      - 1
                      - 2
                      - 3
                      - 4
                      - 5
                  messages:
                    type: array
                    items:
                      type: string
                  data:
                    type: object
                    properties:
                      invited:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      waiting:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                    required:
                      - invited
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /clubs/resendInvitation:
    post:
      operationId: postClubsResendInvitation
      summary: Mails a new squad link, and ends the old one
      tags:
        - clubs
      x-access: administrator
      security:
        - bearer: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                id:
                  type: integer
                  exclusiveMinimum: 0
                  maximum: 2147483647
              required:
                - id
      responses:
        '200':
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: number
                    enum:
                      - 0
                      - 1
                      - 2
                      - 3
                      - 4
                      - 5
                  messages:
                    type: array
                    items:
                      type: string
                  data:
                    type: 'null'
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /clubs/resendInvitations:
    post:
      operationId: postClubsResendInvitations
      summary: Mails new squad links to those who have not answered, unless one went within the hour
      tags:
        - clubs
      x-access: administrator
      security:
        - bearer: []
      parameters:
        - name: Idempotency-Key
          in: header
          description: For a day, a repeat with the same key adds nothing more.
          schema:
            type: string
            minLength: 8
            maxLength: 255
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                ids:
                  minItems: 1
                  maxItems: 10000
                  type: array
                  items:
                    type: integer
                    exclusiveMinimum: 0
                    maximum: 2147483647
              required:
                - ids
      responses:
        '200':
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: number
                    enum:
                      - 0
                      - 1
                      - 2
                      - 3
                      - 4
                      - 5
                  messages:
                    type: array
                    items:
                      type: string
                  data:
                    type: object
                    properties:
                      changed:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                    required:
                      - changed
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /clubs/confirmPlayer:
    post:
      operationId: postClubsConfirmPlayer
      summary: Takes a player who named the club into its squad
      tags:
        - clubs
      x-access: administrator
      security:
        - bearer: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                id:
                  type: integer
                  exclusiveMinimum: 0
                  maximum: 2147483647
              required:
                - id
      responses:
        '200':
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: number
                    enum:
                      - 0
                      - 1
                      - 2
                      - 3
                      - 4
                      - 5
                  messages:
                    type: array
                    items:
                      type: string
                  data:
                    type: 'null'
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /clubs/confirmPlayers:
    post:
      operationId: postClubsConfirmPlayers
      summary: Takes players who named the club, or asked to join, into its squad
      tags:
        - clubs
      x-access: administrator
      security:
        - bearer: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                ids:
                  minItems: 1
                  maxItems: 10000
                  type: array
                  items:
                    type: integer
                    exclusiveMinimum: 0
                    maximum: 2147483647
              required:
                - ids
      responses:
        '200':
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: number
                    enum:
                      - 0
                      - 1
                      - 2
                      - 3
                      - 4
                      - 5
                  messages:
                    type: array
                    items:
                      type: string
                  data:
                    type: object
                    properties:
                      changed:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                    required:
                      - changed
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /clubs/removePlayer:
    post:
      operationId: postClubsRemovePlayer
      summary: Ends a player's link with the club, or withdraws an invitation
      tags:
        - clubs
      x-access: administrator
      security:
        - bearer: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                id:
                  type: integer
                  exclusiveMinimum: 0
                  maximum: 2147483647
              required:
                - id
      responses:
        '200':
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: number
                    enum:
                      - 0
                      - 1
                      - 2
                      - 3
                      - 4
                      - 5
                  messages:
                    type: array
                    items:
                      type: string
                  data:
                    type: 'null'
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /clubs/removePlayers:
    post:
      operationId: postClubsRemovePlayers
      summary: Ends players' links with the club, and withdraws invitations
      tags:
        - clubs
      x-access: administrator
      security:
        - bearer: []
      parameters:
        - name: Idempotency-Key
          in: header
          description: For a day, a repeat with the same key adds nothing more.
          schema:
            type: string
            minLength: 8
            maxLength: 255
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                ids:
                  minItems: 1
                  maxItems: 10000
                  type: array
                  items:
                    type: integer
                    exclusiveMinimum: 0
                    maximum: 2147483647
              required:
                - ids
      responses:
        '200':
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: number
                    enum:
                      - 0
                      - 1
                      - 2
                      - 3
                      - 4
                      - 5
                  messages:
                    type: array
                    items:
                      type: string
                  data:
                    type: object
                    properties:
                      changed:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                    required:
                      - changed
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /clubs/setPaidFor:
    post:
      operationId: postClubsSetPaidFor
      summary: Chooses whom the club pays for on option 1. The others are on option 2's terms
      tags:
        - clubs
      x-access: administrator
      security:
        - bearer: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                ids:
                  minItems: 1
                  maxItems: 10000
                  type: array
                  items:
                    type: integer
                    exclusiveMinimum: 0
                    maximum: 2147483647
                isPaidFor:
                  type: boolean
              required:
                - ids
                - isPaidFor
      responses:
        '200':
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: number
                    enum:
                      - 0
                      - 1
                      - 2
                      - 3
                      - 4
                      - 5
                  messages:
                    type: array
                    items:
                      type: string
                  data:
                    type: object
                    properties:
                      changed:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                    required:
                      - changed
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /clubs/setGroup:
    post:
      operationId: postClubsSetGroup
      summary: Adds players to a group, or takes them out. A group lasts while it has a player
      tags:
        - clubs
      x-access: administrator
      security:
        - bearer: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                ids:
                  minItems: 1
                  maxItems: 10000
                  type: array
                  items:
                    type: integer
                    exclusiveMinimum: 0
                    maximum: 2147483647
                group:
                  type: string
                  minLength: 1
                  maxLength: 40
                isMember:
                  type: boolean
              required:
                - ids
                - group
                - isMember
      responses:
        '200':
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: number
                    enum:
                      - 0
                      - 1
                      - 2
                      - 3
                      - 4
                      - 5
                  messages:
                    type: array
                    items:
                      type: string
                  data:
                    type: object
                    properties:
                      changed:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                    required:
                      - changed
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /clubs/getInvitation:
    get:
      operationId: getClubsGetInvitation
      summary: The invitation behind a squad link. Reading it spends nothing
      tags:
        - clubs
      x-access: public
      security: []
      parameters:
        - name: key
          in: query
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 1024
      responses:
        '200':
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: number
                    enum:
                      - 0
                      - 1
                      - 2
                      - 3
                      - 4
                      - 5
                  messages:
                    type: array
                    items:
                      type: string
                  data:
                    type: object
                    properties:
                      id:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      club:
                        type: object
                        properties:
                          guid:
                            type: string
                          name:
                            type: string
                          town:
                            type:
                              - string
                              - 'null'
                          option:
                            type: number
                            enum:
                              - 1
                              - 2
                              - 3
                          isVerified:
                            type: boolean
                          plan:
                            type: object
                            properties:
                              annualPricePence:
                                type: integer
                                minimum: -9007199254740991
                                maximum: 9007199254740991
                              trialDays:
                                type: integer
                                minimum: -9007199254740991
                                maximum: 9007199254740991
                            required:
                              - annualPricePence
                              - trialDays
                            additionalProperties: false
                        required:
                          - guid
                          - name
                          - town
                          - option
                        additionalProperties: false
                      firstName:
                        type: string
                        minLength: 1
                        maxLength: 1024
                      lastName:
                        type: string
                        minLength: 1
                        maxLength: 1024
                      email:
                        type: string
                        minLength: 1
                        maxLength: 1024
                      isAccepted:
                        type: boolean
                    required:
                      - id
                      - club
                      - firstName
                      - lastName
                      - email
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /clubs/acceptInvitation:
    post:
      operationId: postClubsAcceptInvitation
      summary: Joins a squad on the option that was shown. Another address needs the key
      tags:
        - clubs
      x-access: administrator
      security:
        - bearer: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                id:
                  type: integer
                  exclusiveMinimum: 0
                  maximum: 2147483647
                key:
                  type: string
                  minLength: 1
                  maxLength: 1024
                option:
                  type: number
                  enum:
                    - 1
                    - 2
                    - 3
              required:
                - id
                - option
      responses:
        '200':
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: number
                    enum:
                      - 0
                      - 1
                      - 2
                      - 3
                      - 4
                      - 5
                  messages:
                    type: array
                    items:
                      type: string
                  data:
                    type: 'null'
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /clubs/declineInvitation:
    post:
      operationId: postClubsDeclineInvitation
      summary: Turns a squad invitation down. Another address needs the key
      tags:
        - clubs
      x-access: administrator
      security:
        - bearer: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                id:
                  type: integer
                  exclusiveMinimum: 0
                  maximum: 2147483647
                key:
                  type: string
                  minLength: 1
                  maxLength: 1024
              required:
                - id
      responses:
        '200':
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: number
                    enum:
                      - 0
                      - 1
                      - 2
                      - 3
                      - 4
                      - 5
                  messages:
                    type: array
                    items:
                      type: string
                  data:
                    type: 'null'
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /clubs/getJoinLink:
    get:
      operationId: getClubsGetJoinLink
      summary: The link with which anyone can ask to join the squad, if it is turned on
      tags:
        - clubs
      x-access: administrator
      security:
        - bearer: []
      parameters: []
      responses:
        '200':
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: number
                    enum:
                      - 0
                      - 1
                      - 2
                      - 3
                      - 4
                      - 5
                  messages:
                    type: array
                    items:
                      type: string
                  data:
                    type: object
                    properties:
                      url:
                        type:
                          - string
                          - 'null'
                      isPaidFor:
                        type: boolean
                    required:
                      - url
                      - isPaidFor
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /clubs/openJoinLink:
    post:
      operationId: postClubsOpenJoinLink
      summary: Turns the join link on, and says whether option 1 pays for those who use it
      tags:
        - clubs
      x-access: administrator
      security:
        - bearer: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                isPaidFor:
                  type: boolean
              required:
                - isPaidFor
      responses:
        '200':
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: number
                    enum:
                      - 0
                      - 1
                      - 2
                      - 3
                      - 4
                      - 5
                  messages:
                    type: array
                    items:
                      type: string
                  data:
                    type: 'null'
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /clubs/resetJoinLink:
    post:
      operationId: postClubsResetJoinLink
      summary: Replaces the join link
      tags:
        - clubs
      x-access: administrator
      security:
        - bearer: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties: {}
      responses:
        '200':
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: number
                    enum:
                      - 0
                      - 1
                      - 2
                      - 3
                      - 4
                      - 5
                  messages:
                    type: array
                    items:
                      type: string
                  data:
                    type: 'null'
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /clubs/closeJoinLink:
    post:
      operationId: postClubsCloseJoinLink
      summary: Turns the join link off
      tags:
        - clubs
      x-access: administrator
      security:
        - bearer: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties: {}
      responses:
        '200':
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: number
                    enum:
                      - 0
                      - 1
                      - 2
                      - 3
                      - 4
                      - 5
                  messages:
                    type: array
                    items:
                      type: string
                  data:
                    type: 'null'
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /clubs/getJoinOffer:
    get:
      operationId: getClubsGetJoinOffer
      summary: The club behind a join link, and its terms
      tags:
        - clubs
      x-access: public
      security: []
      parameters:
        - name: key
          in: query
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 1024
      responses:
        '200':
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: number
                    enum:
                      - 0
                      - 1
                      - 2
                      - 3
                      - 4
                      - 5
                  messages:
                    type: array
                    items:
                      type: string
                  data:
                    type: object
                    properties:
                      guid:
                        type: string
                      name:
                        type: string
                      town:
                        type:
                          - string
                          - 'null'
                      option:
                        type: number
                        enum:
                          - 1
                          - 2
                          - 3
                      isVerified:
                        type: boolean
                      plan:
                        type: object
                        properties:
                          annualPricePence:
                            type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          trialDays:
                            type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                        required:
                          - annualPricePence
                          - trialDays
                        additionalProperties: false
                    required:
                      - guid
                      - name
                      - town
                      - option
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /clubs/askToJoin:
    post:
      operationId: postClubsAskToJoin
      summary: Agrees to the option that a join link showed, and waits for the club to confirm
      tags:
        - clubs
      x-access: administrator
      security:
        - bearer: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                key:
                  type: string
                  minLength: 1
                  maxLength: 1024
                option:
                  type: number
                  enum:
                    - 1
                    - 2
                    - 3
              required:
                - key
                - option
      responses:
        '200':
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: number
                    enum:
                      - 0
                      - 1
                      - 2
                      - 3
                      - 4
                      - 5
                  messages:
                    type: array
                    items:
                      type: string
                  data:
                    type: 'null'
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /clubs/getMyClub:
    get:
      operationId: getClubsGetMyClub
      summary: The player's club, and the invitations that await their answer
      tags:
        - clubs
      x-access: administrator
      security:
        - bearer: []
      parameters: []
      responses:
        '200':
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: number
                    enum:
                      - 0
                      - 1
                      - 2
                      - 3
                      - 4
                      - 5
                  messages:
                    type: array
                    items:
                      type: string
                  data:
                    type: object
                    properties:
                      link:
                        anyOf:
                          - type: object
                            properties:
                              club:
                                type: object
                                properties:
                                  guid:
                                    type: string
                                  name:
                                    type: string
                                  town:
                                    type:
                                      - string
                                      - 'null'
                                  option:
                                    type: number
                                    enum:
                                      - 1
                                      - 2
                                      - 3
                                  isVerified:
                                    type: boolean
                                  plan:
                                    type: object
                                    properties:
                                      annualPricePence:
                                        type: integer
                                        minimum: -9007199254740991
                                        maximum: 9007199254740991
                                      trialDays:
                                        type: integer
                                        minimum: -9007199254740991
                                        maximum: 9007199254740991
                                    required:
                                      - annualPricePence
                                      - trialDays
                                    additionalProperties: false
                                required:
                                  - guid
                                  - name
                                  - town
                                  - option
                                additionalProperties: false
                              status:
                                type: string
                                enum:
                                  - Named
                                  - Joined
                              option:
                                type: number
                                enum:
                                  - 1
                                  - 2
                                  - 3
                              requestedOption:
                                anyOf:
                                  - type: number
                                    enum:
                                      - 1
                                      - 2
                                      - 3
                                  - type: 'null'
                            required:
                              - club
                              - status
                              - option
                            additionalProperties: false
                          - type: 'null'
                      invitations:
                        type: array
                        items:
                          type: object
                          properties:
                            id:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            club:
                              type: object
                              properties:
                                guid:
                                  type: string
                                name:
                                  type: string
                                town:
                                  type:
                                    - string
                                    - 'null'
                                option:
                                  type: number
                                  enum:
                                    - 1
                                    - 2
                                    - 3
                                isVerified:
                                  type: boolean
                                plan:
                                  type: object
                                  properties:
                                    annualPricePence:
                                      type: integer
                                      minimum: -9007199254740991
                                      maximum: 9007199254740991
                                    trialDays:
                                      type: integer
                                      minimum: -9007199254740991
                                      maximum: 9007199254740991
                                  required:
                                    - annualPricePence
                                    - trialDays
                                  additionalProperties: false
                              required:
                                - guid
                                - name
                                - town
                                - option
                              additionalProperties: false
                          required:
                            - id
                            - club
                          additionalProperties: false
                    required:
                      - link
                      - invitations
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /clubs/find:
    get:
      operationId: getClubsFind
      summary: Registered clubs whose name holds some text
      tags:
        - clubs
      x-access: signed-in
      security:
        - bearer: []
      parameters:
        - name: q
          in: query
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 1024
      responses:
        '200':
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: number
                    enum:
                      - 0
                      - 1
                      - 2
                      - 3
                      - 4
                      - 5
                  messages:
                    type: array
                    items:
                      type: string
                  data:
                    type: object
                    properties:
                      list:
                        type: array
                        items:
                          type: object
                          properties:
                            guid:
                              type: string
                            name:
                              type: string
                            town:
                              type:
                                - string
                                - 'null'
                          required:
                            - guid
                            - name
                            - town
                          additionalProperties: false
                    required:
                      - list
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /clubs/nameClub:
    post:
      operationId: postClubsNameClub
      summary: Names a registered club as the player's own, which earns it the share of option 3
      tags:
        - clubs
      x-access: administrator
      security:
        - bearer: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                guid:
                  type: string
                  format: uuid
                  pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
              required:
                - guid
      responses:
        '200':
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: number
                    enum:
                      - 0
                      - 1
                      - 2
                      - 3
                      - 4
                      - 5
                  messages:
                    type: array
                    items:
                      type: string
                  data:
                    type: 'null'
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /clubs/agreeToShare:
    post:
      operationId: postClubsAgreeToShare
      summary: Consents to the higher share of the club's present option
      tags:
        - clubs
      x-access: administrator
      security:
        - bearer: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                option:
                  type: number
                  enum:
                    - 1
                    - 2
                    - 3
              required:
                - option
      responses:
        '200':
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: number
                    enum:
                      - 0
                      - 1
                      - 2
                      - 3
                      - 4
                      - 5
                  messages:
                    type: array
                    items:
                      type: string
                  data:
                    type: 'null'
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /clubs/leaveClub:
    post:
      operationId: postClubsLeaveClub
      summary: Ends the player's link with their club
      tags:
        - clubs
      x-access: administrator
      security:
        - bearer: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties: {}
      responses:
        '200':
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: number
                    enum:
                      - 0
                      - 1
                      - 2
                      - 3
                      - 4
                      - 5
                  messages:
                    type: array
                    items:
                      type: string
                  data:
                    type: 'null'
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
components:
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
  responses:
    Refusal:
      description: The messages say why
      content:
        application/json:
          schema:
            type: object
            properties:
              status:
                type: number
                enum:
                  - 0
                  - 1
                  - 2
                  - 3
                  - 4
                  - 5
              messages:
                type: array
                items:
                  type: string
              data:
                type: 'null'
            required:
              - status
              - messages
              - data
            additionalProperties: false
