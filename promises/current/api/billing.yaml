openapi: 3.1.0
info:
  title: Touchline API
  version: '1'
servers:
  - url: /api
paths:
  /payments/getPlan:
    get:
      operationId: getPaymentsGetPlan
      summary: A player's yearly price and the length of their trial
      tags:
        - payments
      x-access: public
      security: []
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
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /payments/getSubscription:
    get:
      operationId: getPaymentsGetSubscription
      summary: The current organisation's subscription and its price
      tags:
        - payments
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
                      standing:
                        oneOf:
                          - type: object
                            properties:
                              state:
                                type: string
                                const: free
                            required:
                              - state
                            additionalProperties: false
                          - type: object
                            properties:
                              state:
                                type: string
                                const: paid-by-club
                              clubName:
                                type: string
                            required:
                              - state
                              - clubName
                            additionalProperties: false
                          - type: object
                            properties:
                              state:
                                type: string
                                const: trial
                              until:
                                type: string
                                format: date-time
                                pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                            required:
                              - state
                              - until
                            additionalProperties: false
                          - type: object
                            properties:
                              state:
                                type: string
                                const: active
                              until:
                                type: string
                                format: date-time
                                pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                            required:
                              - state
                              - until
                            additionalProperties: false
                          - type: object
                            properties:
                              state:
                                type: string
                                const: ending
                              until:
                                type: string
                                format: date-time
                                pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                            required:
                              - state
                              - until
                            additionalProperties: false
                          - type: object
                            properties:
                              state:
                                type: string
                                const: handing-over
                              until:
                                type: string
                                format: date-time
                                pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                              clubName:
                                type: string
                            required:
                              - state
                              - until
                              - clubName
                            additionalProperties: false
                          - type: object
                            properties:
                              state:
                                type: string
                                const: past-due
                              until:
                                type: string
                                format: date-time
                                pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                            required:
                              - state
                              - until
                            additionalProperties: false
                          - type: object
                            properties:
                              state:
                                type: string
                                const: expired
                            required:
                              - state
                            additionalProperties: false
                      seatPence:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      seats:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      renewalPence:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      vatPercent:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      paymentCustomerId:
                        type:
                          - string
                          - 'null'
                      takesPayments:
                        type: boolean
                    required:
                      - standing
                      - seatPence
                      - seats
                      - paymentCustomerId
                      - takesPayments
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /tenants/setCancelAtPeriodEnd:
    post:
      operationId: postTenantsSetCancelAtPeriodEnd
      summary: Stops the subscription from renewing, or lets it renew again
      tags:
        - tenants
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
                value:
                  type: boolean
              required:
                - value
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
  /payments/validatePromotionalCode:
    post:
      operationId: postPaymentsValidatePromotionalCode
      summary: What a year costs with a promotion code
      tags:
        - payments
      x-access: administrator
      security:
        - bearer: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                code:
                  type: string
                  minLength: 1
                  maxLength: 100
              required:
                - code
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
                      code:
                        type: string
                      discountPence:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      totalPence:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      years:
                        anyOf:
                          - type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          - type: 'null'
                    required:
                      - code
                      - discountPence
                      - totalPence
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /payments/createCheckoutSession:
    post:
      operationId: postPaymentsCreateCheckoutSession
      summary: Starts paying for a player's subscription, or for a club's seats under option 1
      tags:
        - payments
      x-access: administrator
      security:
        - bearer: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                promotionalCode:
                  type: string
                  minLength: 1
                  maxLength: 100
                returnPath:
                  default: /account/organisation/payments
                  type: string
                  enum:
                    - /account/organisation/payments
                    - /club-setup
                    - /partnership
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
                      sessionId:
                        type: string
                      url:
                        type: string
                    required:
                      - sessionId
                      - url
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /payments/validateSession:
    post:
      operationId: postPaymentsValidateSession
      summary: Confirms a checkout on the way back from it, without waiting for the webhook
      tags:
        - payments
      x-access: administrator
      security:
        - bearer: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                sessionId:
                  type: string
                  pattern: ^\w{1,255}$
              required:
                - sessionId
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
                      paid:
                        type: boolean
                    required:
                      - paid
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /payments/createPortalSession:
    post:
      operationId: postPaymentsCreatePortalSession
      summary: Opens the payment provider's page for changing the card
      tags:
        - payments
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
  /payments/getInvoices:
    post:
      operationId: postPaymentsGetInvoices
      summary: The current organisation's invoices, newest first
      tags:
        - payments
      x-access: signed-in
      security:
        - bearer: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                paymentCustomerId:
                  anyOf:
                    - type: string
                      pattern: ^\w{1,255}$
                    - type: 'null'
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
                              type: string
                            invoiceNumber:
                              type:
                                - string
                                - 'null'
                            created:
                              type: string
                              format: date-time
                              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                            status:
                              type: string
                            currency:
                              type: string
                            total:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            vatPence:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            invoicePdf:
                              type:
                                - string
                                - 'null'
                            duePence:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            paymentUrl:
                              type: string
                          required:
                            - id
                            - invoiceNumber
                            - created
                            - status
                            - currency
                            - total
                            - invoicePdf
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
