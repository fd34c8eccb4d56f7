openapi: 3.1.0
info:
  title: Touchline API
  version: '1'
servers:
  - url: /api
paths:
  /paymentProblems/summary:
    get:
      operationId: getPaymentProblemsSummary
      summary: The money held for bookings, the open problems, and the last comparison with Stripe
      tags:
        - paymentproblems
      x-access: host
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
                      isOffered:
                        type: boolean
                      hasConnectWebhook:
                        type: boolean
                      heldPence:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      openProblems:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      reconciliation:
                        anyOf:
                          - type: object
                            properties:
                              finishedAt:
                                type: string
                                format: date-time
                                pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                              differences:
                                type: integer
                                minimum: -9007199254740991
                                maximum: 9007199254740991
                            required:
                              - finishedAt
                              - differences
                            additionalProperties: false
                          - type: 'null'
                    required:
                      - isOffered
                      - hasConnectWebhook
                      - heldPence
                      - openProblems
                      - reconciliation
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /paymentProblems/list:
    get:
      operationId: getPaymentProblemsList
      summary: Open problems with card payments, nearest deadline first; or closed ones, latest first
      tags:
        - paymentproblems
      x-access: host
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
        - name: closed
          in: query
          required: false
          schema:
            default: false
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
                            kind:
                              type: string
                              enum:
                                - chargeback
                                - chargebackLost
                                - transferFailed
                                - refundFailed
                                - reversalFailed
                                - heldLong
                                - difference
                            detail:
                              type: string
                            pence:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            deadline:
                              anyOf:
                                - type: string
                                  format: date-time
                                  pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                                - type: 'null'
                            openedAt:
                              type: string
                              format: date-time
                              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                            closedAt:
                              anyOf:
                                - type: string
                                  format: date-time
                                  pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                                - type: 'null'
                            remedies:
                              type: array
                              items:
                                type: string
                                enum:
                                  - retry
                                  - dismiss
                                  - recover
                                  - refundedByHand
                            stripeUrl:
                              type:
                                - string
                                - 'null'
                            payeeState:
                              anyOf:
                                - type: string
                                  enum:
                                    - not-started
                                    - unfinished
                                    - verifying
                                    - ready
                                    - restricted
                                    - rejected
                                - type: 'null'
                            booking:
                              anyOf:
                                - type: object
                                  properties:
                                    guid:
                                      type: string
                                    reference:
                                      type: string
                                    topic:
                                      type: string
                                    status:
                                      type: string
                                    startsAt:
                                      type: string
                                      format: date-time
                                      pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                                    buyer:
                                      type: object
                                      properties:
                                        id:
                                          anyOf:
                                            - type: integer
                                              minimum: -9007199254740991
                                              maximum: 9007199254740991
                                            - type: 'null'
                                        name:
                                          type: string
                                      required:
                                        - id
                                        - name
                                      additionalProperties: false
                                    player:
                                      type: object
                                      properties:
                                        id:
                                          anyOf:
                                            - type: integer
                                              minimum: -9007199254740991
                                              maximum: 9007199254740991
                                            - type: 'null'
                                        name:
                                          type: string
                                      required:
                                        - id
                                        - name
                                      additionalProperties: false
                                    club:
                                      anyOf:
                                        - type: object
                                          properties:
                                            id:
                                              anyOf:
                                                - type: integer
                                                  minimum: -9007199254740991
                                                  maximum: 9007199254740991
                                                - type: 'null'
                                            name:
                                              type: string
                                          required:
                                            - id
                                            - name
                                          additionalProperties: false
                                        - type: 'null'
                                  required:
                                    - guid
                                    - reference
                                    - topic
                                    - status
                                    - startsAt
                                    - buyer
                                    - player
                                    - club
                                  additionalProperties: false
                                - type: 'null'
                          required:
                            - id
                            - kind
                            - detail
                            - pence
                            - deadline
                            - openedAt
                            - closedAt
                            - remedies
                            - stripeUrl
                            - payeeState
                            - booking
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
  /paymentProblems/resolve:
    post:
      operationId: postPaymentProblemsResolve
      summary: Applies one of a problem's remedies, and says what is still wrong, if anything
      tags:
        - paymentproblems
      x-access: host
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
                remedy:
                  type: string
                  enum:
                    - retry
                    - dismiss
                    - recover
                    - refundedByHand
              required:
                - id
                - remedy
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
                      remaining:
                        type:
                          - string
                          - 'null'
                    required:
                      - remaining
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
