openapi: 3.1.0
info:
  title: Touchline API
  version: '1'
servers:
  - url: /api
paths:
  /cardPayments/get:
    get:
      operationId: getCardPaymentsGet
      summary: What is due, paid and held for a booking that is paid by card
      tags:
        - cardpayments
      x-access: signed-in
      security:
        - bearer: []
      parameters:
        - name: guid
          in: query
          required: true
          schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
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
                          - notDue
                          - due
                          - overdue
                          - paid
                          - refunding
                          - nothingOwed
                          - frozen
                      pricePence:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      paidPence:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      dueAt:
                        type: string
                        format: date-time
                        pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                      isSettled:
                        type: boolean
                      chargePence:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      payKey:
                        type:
                          - string
                          - 'null'
                      heldPence:
                        anyOf:
                          - type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          - type: 'null'
                      canCancel:
                        type: boolean
                      movements:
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
                                - payment
                                - refund
                                - refundFailed
                                - refundByHand
                                - chargeback
                                - chargebackWon
                                - transfer
                                - reversal
                                - siteFee
                                - siteFeeReturned
                            payee:
                              anyOf:
                                - type: string
                                  enum:
                                    - player
                                    - club
                                - type: 'null'
                            pence:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            createdAt:
                              type: string
                              format: date-time
                              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                          required:
                            - id
                            - kind
                            - payee
                            - pence
                            - createdAt
                          additionalProperties: false
                    required:
                      - state
                      - pricePence
                      - paidPence
                      - dueAt
                      - isSettled
                      - chargePence
                      - payKey
                      - heldPence
                      - canCancel
                      - movements
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /cardPayments/cancelUnpaid:
    post:
      operationId: postCardPaymentsCancelUnpaid
      summary: Cancels a player's booking whose payment is overdue, even after its start
      tags:
        - cardpayments
      x-access: signed-in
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
  /cardPayments/getByLink:
    get:
      operationId: getCardPaymentsGetByLink
      summary: The booking behind a pay link, and what is due
      tags:
        - cardpayments
      x-access: public
      security: []
      parameters:
        - name: key
          in: query
          required: true
          schema:
            type: string
            maxLength: 200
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
                          - notDue
                          - due
                          - overdue
                          - paid
                          - refunding
                          - nothingOwed
                          - frozen
                      pricePence:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      paidPence:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      dueAt:
                        type: string
                        format: date-time
                        pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                      isSettled:
                        type: boolean
                      chargePence:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      reference:
                        type: string
                      topic:
                        type: string
                      buyer:
                        type: string
                      player:
                        type: string
                      startsAt:
                        type: string
                        format: date-time
                        pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                      isCancelled:
                        type: boolean
                      invoices:
                        type: array
                        items:
                          type: object
                          properties:
                            number:
                              type: string
                            isCreditNote:
                              type: boolean
                          required:
                            - number
                            - isCreditNote
                          additionalProperties: false
                    required:
                      - state
                      - pricePence
                      - paidPence
                      - dueAt
                      - isSettled
                      - chargePence
                      - reference
                      - topic
                      - buyer
                      - player
                      - startsAt
                      - isCancelled
                      - invoices
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /cardPayments/getInvoice:
    get:
      operationId: getCardPaymentsGetInvoice
      summary: An invoice or credit note of the booking behind a pay link, as a PDF
      tags:
        - cardpayments
      x-access: public
      security: []
      parameters:
        - name: key
          in: query
          required: true
          schema:
            type: string
            maxLength: 200
        - name: number
          in: query
          required: true
          schema:
            type: string
            maxLength: 100
      responses:
        '200':
          description: Success
          content:
            application/octet-stream: {}
        default:
          $ref: '#/components/responses/Refusal'
  /cardPayments/startCheckout:
    post:
      operationId: postCardPaymentsStartCheckout
      summary: Opens Stripe's checkout, if `pence` is still what is due
      tags:
        - cardpayments
      x-access: public
      security: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                key:
                  type: string
                  maxLength: 200
                pence:
                  type: integer
                  minimum: -2147483648
                  maximum: 2147483647
                returnTo:
                  default: link
                  type: string
                  enum:
                    - thread
                    - link
              required:
                - key
                - pence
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
  /cardPayments/confirm:
    post:
      operationId: postCardPaymentsConfirm
      summary: Asks Stripe about a payment on coming back from checkout, ahead of its webhook
      tags:
        - cardpayments
      x-access: public
      security: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                key:
                  type: string
                  maxLength: 200
              required:
                - key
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
