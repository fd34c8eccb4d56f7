openapi: 3.1.0
info:
  title: Touchline API
  version: '1'
servers:
  - url: /api
paths:
  /invoices/forBooking:
    get:
      operationId: getInvoicesForBooking
      summary: A booking's invoices and credit notes
      tags:
        - invoices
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
                      invoices:
                        type: array
                        items:
                          type: object
                          properties:
                            guid:
                              type: string
                            kind:
                              type: string
                              enum:
                                - invoice
                                - creditNote
                            number:
                              type: string
                            issuedAt:
                              type: string
                              format: date-time
                              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                            dueAt:
                              anyOf:
                                - type: string
                                  format: date-time
                                  pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                                - type: 'null'
                            seller:
                              anyOf:
                                - type: object
                                  properties:
                                    name:
                                      type: string
                                    address:
                                      type:
                                        - string
                                        - 'null'
                                    companyNumber:
                                      type:
                                        - string
                                        - 'null'
                                    vatNumber:
                                      type:
                                        - string
                                        - 'null'
                                    email:
                                      type: string
                                    paymentDetails:
                                      type:
                                        - string
                                        - 'null'
                                  required:
                                    - name
                                    - address
                                    - companyNumber
                                    - vatNumber
                                    - email
                                    - paymentDetails
                                  additionalProperties: false
                                - type: 'null'
                            buyer:
                              anyOf:
                                - type: object
                                  properties:
                                    name:
                                      type: string
                                    address:
                                      type:
                                        - string
                                        - 'null'
                                    companyNumber:
                                      type:
                                        - string
                                        - 'null'
                                    vatNumber:
                                      type:
                                        - string
                                        - 'null'
                                    orderNumber:
                                      type:
                                        - string
                                        - 'null'
                                  required:
                                    - name
                                    - address
                                    - companyNumber
                                    - vatNumber
                                    - orderNumber
                                  additionalProperties: false
                                - type: 'null'
                            job:
                              type: object
                              properties:
                                reference:
                                  type: string
                                topic:
                                  type: string
                                startsAt:
                                  type: string
                                  format: date-time
                                  pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                                place:
                                  type: string
                                isPaidByCard:
                                  type: boolean
                              required:
                                - reference
                                - topic
                                - startsAt
                                - place
                                - isPaidByCard
                              additionalProperties: false
                            reason:
                              type:
                                - string
                                - 'null'
                            feePence:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            travelPence:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            vatPercent:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            vatPence:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                          required:
                            - guid
                            - kind
                            - number
                            - issuedAt
                            - dueAt
                            - seller
                            - buyer
                            - job
                            - reason
                            - feePence
                            - travelPence
                            - vatPercent
                            - vatPence
                          additionalProperties: false
                      orderNumber:
                        type:
                          - string
                          - 'null'
                      hasAddress:
                        type: boolean
                      isOutdated:
                        type: boolean
                      dueDays:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                    required:
                      - invoices
                      - orderNumber
                      - hasAddress
                      - isOutdated
                      - dueDays
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /invoices/pdf:
    get:
      operationId: getInvoicesPdf
      summary: An invoice or a credit note as a PDF, by its own guid
      tags:
        - invoices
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
            application/octet-stream: {}
        default:
          $ref: '#/components/responses/Refusal'
  /invoices/correct:
    post:
      operationId: postInvoicesCorrect
      summary: Credit a booking's invoices and issue one with today's details, if those have changed
      tags:
        - invoices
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
  /invoices/details:
    get:
      operationId: getInvoicesDetails
      summary: Who the current organisation is on an invoice
      tags:
        - invoices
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
                      legalName:
                        type:
                          - string
                          - 'null'
                      address:
                        type:
                          - string
                          - 'null'
                      vatNumber:
                        type:
                          - string
                          - 'null'
                    required:
                      - legalName
                      - address
                      - vatNumber
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /invoices/saveDetails:
    post:
      operationId: postInvoicesSaveDetails
      summary: Set the current organisation's name, address and VAT number for invoices to come
      tags:
        - invoices
      x-access: administrator
      security:
        - bearer: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                legalName:
                  anyOf:
                    - type: string
                      maxLength: 160
                    - type: 'null'
                address:
                  anyOf:
                    - type: string
                      maxLength: 400
                    - type: 'null'
                vatNumber:
                  anyOf:
                    - type: string
                      maxLength: 30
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
                    type: 'null'
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /invoices/setOrderNumber:
    post:
      operationId: postInvoicesSetOrderNumber
      summary: Set the buyer's order number for a booking's invoices
      tags:
        - invoices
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
                orderNumber:
                  anyOf:
                    - type: string
                      maxLength: 60
                    - type: 'null'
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
  /tax/year:
    get:
      operationId: getTaxYear
      summary: What the current player received in the year from 6 April, by default this one
      tags:
        - tax
      x-access: signed-in
      security:
        - bearer: []
      parameters:
        - name: year
          in: query
          required: false
          schema:
            type: integer
            minimum: 2000
            maximum: 2999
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
                      year:
                        type: integer
                        minimum: 2000
                        maximum: 2999
                      years:
                        type: array
                        items:
                          type: integer
                          minimum: 2000
                          maximum: 2999
                      totals:
                        type: object
                        properties:
                          bookings:
                            type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          feePence:
                            type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          travelPence:
                            type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          vatPence:
                            type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          clubSharePence:
                            type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          siteFeePence:
                            type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          receivedPence:
                            type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                        required:
                          - bookings
                          - feePence
                          - travelPence
                          - vatPence
                          - clubSharePence
                          - siteFeePence
                          - receivedPence
                        additionalProperties: false
                    required:
                      - year
                      - years
                      - totals
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /tax/yearCsv:
    get:
      operationId: getTaxYearCsv
      summary: The current player's receipts in a tax year, as a CSV file
      tags:
        - tax
      x-access: signed-in
      security:
        - bearer: []
      parameters:
        - name: year
          in: query
          required: false
          schema:
            type: integer
            minimum: 2000
            maximum: 2999
      responses:
        '200':
          description: Success
          content:
            application/octet-stream: {}
        default:
          $ref: '#/components/responses/Refusal'
  /tax/sellers:
    get:
      operationId: getTaxSellers
      summary: What each player was paid in each quarter of a calendar year, by default this one
      tags:
        - tax
      x-access: host
      security:
        - bearer: []
      parameters:
        - name: year
          in: query
          required: false
          schema:
            type: integer
            minimum: 2000
            maximum: 2999
        - name: page
          in: query
          required: false
          schema:
            default: 1
            type: integer
            minimum: 1
            maximum: 100000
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
                              anyOf:
                                - type: integer
                                  minimum: -9007199254740991
                                  maximum: 9007199254740991
                                - type: 'null'
                            name:
                              type: string
                            quarters:
                              type: array
                              items:
                                type: object
                                properties:
                                  bookings:
                                    type: integer
                                    minimum: -9007199254740991
                                    maximum: 9007199254740991
                                  feePence:
                                    type: integer
                                    minimum: -9007199254740991
                                    maximum: 9007199254740991
                                  travelPence:
                                    type: integer
                                    minimum: -9007199254740991
                                    maximum: 9007199254740991
                                  vatPence:
                                    type: integer
                                    minimum: -9007199254740991
                                    maximum: 9007199254740991
                                  clubSharePence:
                                    type: integer
                                    minimum: -9007199254740991
                                    maximum: 9007199254740991
                                  siteFeePence:
                                    type: integer
                                    minimum: -9007199254740991
                                    maximum: 9007199254740991
                                  receivedPence:
                                    type: integer
                                    minimum: -9007199254740991
                                    maximum: 9007199254740991
                                  quarter:
                                    type: integer
                                    minimum: -9007199254740991
                                    maximum: 9007199254740991
                                required:
                                  - bookings
                                  - feePence
                                  - travelPence
                                  - vatPence
                                  - clubSharePence
                                  - siteFeePence
                                  - receivedPence
                                  - quarter
                                additionalProperties: false
                          required:
                            - id
                            - name
                            - quarters
                          additionalProperties: false
                      totalCount:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      year:
                        type: integer
                        minimum: 2000
                        maximum: 2999
                      years:
                        type: array
                        items:
                          type: integer
                          minimum: 2000
                          maximum: 2999
                    required:
                      - list
                      - totalCount
                      - year
                      - years
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /tax/sellersCsv:
    get:
      operationId: getTaxSellersCsv
      summary: Each player's totals by quarter, with their address and VAT number, as a CSV file
      tags:
        - tax
      x-access: host
      security:
        - bearer: []
      parameters:
        - name: year
          in: query
          required: false
          schema:
            type: integer
            minimum: 2000
            maximum: 2999
      responses:
        '200':
          description: Success
          content:
            application/octet-stream: {}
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
