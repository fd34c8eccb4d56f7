openapi: 3.1.0
info:
  title: Touchline API
  version: '1'
servers:
  - url: /api
paths:
  /payoutAccount/get:
    get:
      operationId: getPayoutAccountGet
      summary: A player's or club's account for card payouts, as it was last read from Stripe
      tags:
        - payoutaccount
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
                      state:
                        type: string
                        enum:
                          - not-started
                          - unfinished
                          - verifying
                          - ready
                          - restricted
                          - rejected
                      isOffered:
                        type: boolean
                      missing:
                        type: array
                        items:
                          type: string
                      objections:
                        type: array
                        items:
                          type: string
                      dueAt:
                        anyOf:
                          - type: string
                            format: date-time
                            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                          - type: 'null'
                      reachesBank:
                        type: boolean
                      hasDashboard:
                        type: boolean
                    required:
                      - state
                      - isOffered
                      - missing
                      - objections
                      - dueAt
                      - reachesBank
                      - hasDashboard
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /payoutAccount/money:
    get:
      operationId: getPayoutAccountMoney
      summary: What is held for a player or club from bookings paid by card, and what it has been sent
      tags:
        - payoutaccount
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
                            reference:
                              type: string
                            topic:
                              type: string
                            startsAt:
                              type: string
                              format: date-time
                              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                            heldPence:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            paidPence:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            paidAt:
                              anyOf:
                                - type: string
                                  format: date-time
                                  pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                                - type: 'null'
                            isSettled:
                              type: boolean
                          required:
                            - guid
                            - reference
                            - topic
                            - startsAt
                            - heldPence
                            - paidPence
                            - paidAt
                            - isSettled
                          additionalProperties: false
                      totalCount:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      heldPence:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      paidPence:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                    required:
                      - list
                      - totalCount
                      - heldPence
                      - paidPence
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /payoutAccount/refresh:
    post:
      operationId: postPayoutAccountRefresh
      summary: Reads the account from Stripe again, without waiting for the webhook
      tags:
        - payoutaccount
      x-access: signed-in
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
  /payoutAccount/startOnboarding:
    post:
      operationId: postPayoutAccountStartOnboarding
      summary: Opens Stripe's form for what is missing, and makes the account if there is none
      tags:
        - payoutaccount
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
                    type: object
                    properties:
                      url:
                        type: string
                    required:
                      - url
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /payoutAccount/openDashboard:
    post:
      operationId: postPayoutAccountOpenDashboard
      summary: Opens Stripe's page of the account's bank details and payouts
      tags:
        - payoutaccount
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
                    type: object
                    properties:
                      url:
                        type: string
                    required:
                      - url
                    additionalProperties: false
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
