openapi: 3.1.0
info:
  title: Touchline API
  version: '1'
servers:
  - url: /api
paths:
  /requests/send:
    post:
      operationId: postRequestsSend
      summary: Ask named players, a club's squad or every player who matches for offers
      tags:
        - requests
      x-access: signed-in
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
                  minLength: 8
                  maxLength: 64
                topicId:
                  type: integer
                  exclusiveMinimum: 0
                  maximum: 2147483647
                brief:
                  anyOf:
                    - type: string
                      maxLength: 2000
                    - type: 'null'
                wanted:
                  default: 1
                  type: integer
                  minimum: 1
                  maximum: 10
                place:
                  type: string
                  minLength: 1
                  maxLength: 200
                deliverables:
                  maxItems: 10
                  type: array
                  items:
                    type: object
                    properties:
                      what:
                        type: string
                        minLength: 1
                        maxLength: 100
                      quantity:
                        type:
                          - string
                          - number
                          - 'null'
                      dueDate:
                        anyOf:
                          - anyOf:
                              - type: string
                                const: ''
                              - type: string
                                format: date
                                pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                          - type: 'null'
                    required:
                      - what
                usage:
                  oneOf:
                    - type: object
                      properties:
                        scope:
                          type: string
                          const: none
                      required:
                        - scope
                    - type: object
                      properties:
                        scope:
                          type: string
                          enum:
                            - own
                            - paid
                        months:
                          type:
                            - string
                            - number
                            - 'null'
                      required:
                        - scope
                budget:
                  type:
                    - string
                    - number
                    - 'null'
                hours:
                  type:
                    - string
                    - number
                    - 'null'
                sport:
                  anyOf:
                    - type: string
                      maxLength: 50
                    - type: 'null'
                career:
                  anyOf:
                    - type: string
                      maxLength: 40
                    - type: 'null'
                category:
                  anyOf:
                    - type: string
                      maxLength: 40
                    - type: 'null'
                audience:
                  type: string
                  enum:
                    - players
                    - club
                    - open
                players:
                  default: []
                  maxItems: 10
                  type: array
                  items:
                    type: string
                    maxLength: 100
                club:
                  type:
                    - string
                    - 'null'
                firstDay:
                  type: string
                  format: date
                  pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                lastDay:
                  type:
                    - string
                    - 'null'
                weekdays:
                  default: []
                  maxItems: 7
                  type: array
                  items:
                    type: integer
                    minimum: 0
                    maximum: 6
                time:
                  type:
                    - string
                    - 'null'
              required:
                - key
                - topicId
                - place
                - audience
                - firstDay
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
                    required:
                      - guid
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /requests/requestCode:
    post:
      operationId: postRequestsRequestCode
      summary: Check a visitor's request, and email them the code that sends it
      tags:
        - requests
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
                  minLength: 8
                  maxLength: 64
                topicId:
                  type: integer
                  exclusiveMinimum: 0
                  maximum: 2147483647
                brief:
                  anyOf:
                    - type: string
                      maxLength: 2000
                    - type: 'null'
                wanted:
                  default: 1
                  type: integer
                  minimum: 1
                  maximum: 10
                place:
                  type: string
                  minLength: 1
                  maxLength: 200
                deliverables:
                  maxItems: 10
                  type: array
                  items:
                    type: object
                    properties:
                      what:
                        type: string
                        minLength: 1
                        maxLength: 100
                      quantity:
                        type:
                          - string
                          - number
                          - 'null'
                      dueDate:
                        anyOf:
                          - anyOf:
                              - type: string
                                const: ''
                              - type: string
                                format: date
                                pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                          - type: 'null'
                    required:
                      - what
                usage:
                  oneOf:
                    - type: object
                      properties:
                        scope:
                          type: string
                          const: none
                      required:
                        - scope
                    - type: object
                      properties:
                        scope:
                          type: string
                          enum:
                            - own
                            - paid
                        months:
                          type:
                            - string
                            - number
                            - 'null'
                      required:
                        - scope
                budget:
                  type:
                    - string
                    - number
                    - 'null'
                hours:
                  type:
                    - string
                    - number
                    - 'null'
                sport:
                  anyOf:
                    - type: string
                      maxLength: 50
                    - type: 'null'
                career:
                  anyOf:
                    - type: string
                      maxLength: 40
                    - type: 'null'
                category:
                  anyOf:
                    - type: string
                      maxLength: 40
                    - type: 'null'
                audience:
                  type: string
                  enum:
                    - players
                    - club
                    - open
                players:
                  default: []
                  maxItems: 10
                  type: array
                  items:
                    type: string
                    maxLength: 100
                club:
                  type:
                    - string
                    - 'null'
                firstDay:
                  type: string
                  format: date
                  pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                lastDay:
                  type:
                    - string
                    - 'null'
                weekdays:
                  default: []
                  maxItems: 7
                  type: array
                  items:
                    type: integer
                    minimum: 0
                    maximum: 6
                time:
                  type:
                    - string
                    - 'null'
                firstName:
                  type: string
                  minLength: 1
                  maxLength: 1024
                lastName:
                  type: string
                  minLength: 1
                  maxLength: 1024
                termsAccepted:
                  type: boolean
                privacyPolicyAccepted:
                  type: boolean
                consentToHelpEmails:
                  default: false
                  type: boolean
                consentToMarketingEmails:
                  default: false
                  type: boolean
                companyName:
                  anyOf:
                    - type: string
                      maxLength: 1024
                    - type: 'null'
                isAdult:
                  type: boolean
                email:
                  type: string
                  minLength: 1
                  maxLength: 1024
                reCaptchaToken:
                  anyOf:
                    - type: string
                      maxLength: 10000
                    - type: 'null'
              required:
                - key
                - topicId
                - place
                - audience
                - firstDay
                - firstName
                - lastName
                - termsAccepted
                - privacyPolicyAccepted
                - isAdult
                - email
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
  /requests/sendWithCode:
    post:
      operationId: postRequestsSendWithCode
      summary: Make a visitor's business account, or sign in to theirs, and send their request
      tags:
        - requests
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
                  minLength: 8
                  maxLength: 64
                topicId:
                  type: integer
                  exclusiveMinimum: 0
                  maximum: 2147483647
                brief:
                  anyOf:
                    - type: string
                      maxLength: 2000
                    - type: 'null'
                wanted:
                  default: 1
                  type: integer
                  minimum: 1
                  maximum: 10
                place:
                  type: string
                  minLength: 1
                  maxLength: 200
                deliverables:
                  maxItems: 10
                  type: array
                  items:
                    type: object
                    properties:
                      what:
                        type: string
                        minLength: 1
                        maxLength: 100
                      quantity:
                        type:
                          - string
                          - number
                          - 'null'
                      dueDate:
                        anyOf:
                          - anyOf:
                              - type: string
                                const: ''
                              - type: string
                                format: date
                                pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                          - type: 'null'
                    required:
                      - what
                usage:
                  oneOf:
                    - type: object
                      properties:
                        scope:
                          type: string
                          const: none
                      required:
                        - scope
                    - type: object
                      properties:
                        scope:
                          type: string
                          enum:
                            - own
                            - paid
                        months:
                          type:
                            - string
                            - number
                            - 'null'
                      required:
                        - scope
                budget:
                  type:
                    - string
                    - number
                    - 'null'
                hours:
                  type:
                    - string
                    - number
                    - 'null'
                sport:
                  anyOf:
                    - type: string
                      maxLength: 50
                    - type: 'null'
                career:
                  anyOf:
                    - type: string
                      maxLength: 40
                    - type: 'null'
                category:
                  anyOf:
                    - type: string
                      maxLength: 40
                    - type: 'null'
                audience:
                  type: string
                  enum:
                    - players
                    - club
                    - open
                players:
                  default: []
                  maxItems: 10
                  type: array
                  items:
                    type: string
                    maxLength: 100
                club:
                  type:
                    - string
                    - 'null'
                firstDay:
                  type: string
                  format: date
                  pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                lastDay:
                  type:
                    - string
                    - 'null'
                weekdays:
                  default: []
                  maxItems: 7
                  type: array
                  items:
                    type: integer
                    minimum: 0
                    maximum: 6
                time:
                  type:
                    - string
                    - 'null'
                firstName:
                  type: string
                  minLength: 1
                  maxLength: 1024
                lastName:
                  type: string
                  minLength: 1
                  maxLength: 1024
                termsAccepted:
                  type: boolean
                privacyPolicyAccepted:
                  type: boolean
                consentToHelpEmails:
                  default: false
                  type: boolean
                consentToMarketingEmails:
                  default: false
                  type: boolean
                companyName:
                  anyOf:
                    - type: string
                      maxLength: 1024
                    - type: 'null'
                isAdult:
                  type: boolean
                email:
                  type: string
                  minLength: 1
                  maxLength: 1024
                code:
                  type: string
                  minLength: 1
                  maxLength: 1024
              required:
                - key
                - topicId
                - place
                - audience
                - firstDay
                - firstName
                - lastName
                - termsAccepted
                - privacyPolicyAccepted
                - isAdult
                - email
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
                      guid:
                        type: string
                      jwtToken:
                        type: string
                    required:
                      - guid
                      - jwtToken
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /requests/list:
    get:
      operationId: getRequestsList
      summary: The current organisation's requests, newest first
      tags:
        - requests
      x-access: signed-in
      security:
        - bearer: []
      parameters:
        - name: before
          in: query
          required: false
          schema:
            description: An earlier page's `next`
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
                            deliverables:
                              type: array
                              items:
                                type: object
                                properties:
                                  what:
                                    type: string
                                  quantity:
                                    type: integer
                                    minimum: -9007199254740991
                                    maximum: 9007199254740991
                                  dueDate:
                                    type: string
                                    format: date
                                    pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                                required:
                                  - what
                                  - quantity
                                additionalProperties: false
                            usage:
                              type: object
                              properties:
                                scope:
                                  type: string
                                  enum:
                                    - own
                                    - paid
                                months:
                                  type: integer
                                  minimum: -9007199254740991
                                  maximum: 9007199254740991
                              required:
                                - scope
                                - months
                              additionalProperties: false
                            guid:
                              type: string
                            status:
                              type: string
                              enum:
                                - Open
                                - Filled
                                - Closed
                                - Expired
                                - Removed
                            audience:
                              type: string
                              enum:
                                - players
                                - club
                                - open
                            buyerName:
                              type: string
                            topic:
                              type: string
                            place:
                              type: string
                            brief:
                              type: string
                            firstDay:
                              type: string
                              format: date
                              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                            lastDay:
                              type: string
                              format: date
                              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                            weekdays:
                              type: array
                              items:
                                type: integer
                                minimum: -9007199254740991
                                maximum: 9007199254740991
                            time:
                              type:
                                - string
                                - 'null'
                            hours:
                              type:
                                - number
                                - 'null'
                            budgetPence:
                              anyOf:
                                - type: integer
                                  minimum: -9007199254740991
                                  maximum: 9007199254740991
                                - type: 'null'
                            wanted:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            createdAt:
                              type: string
                              format: date-time
                              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                            expiresAt:
                              type: string
                              format: date-time
                              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                            askedOf:
                              type: string
                            offerCount:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            waitingCount:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            bookedCount:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                          required:
                            - guid
                            - status
                            - audience
                            - buyerName
                            - topic
                            - place
                            - brief
                            - firstDay
                            - lastDay
                            - weekdays
                            - time
                            - hours
                            - budgetPence
                            - wanted
                            - createdAt
                            - expiresAt
                            - askedOf
                            - offerCount
                            - waitingCount
                            - bookedCount
                          additionalProperties: false
                      next:
                        anyOf:
                          - type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          - type: 'null'
                    required:
                      - list
                      - next
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /requests/get:
    get:
      operationId: getRequestsGet
      summary: A request with its offers. Answer one through `POST /enquiries/act`
      tags:
        - requests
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
                      deliverables:
                        type: array
                        items:
                          type: object
                          properties:
                            what:
                              type: string
                            quantity:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            dueDate:
                              type: string
                              format: date
                              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                          required:
                            - what
                            - quantity
                          additionalProperties: false
                      usage:
                        type: object
                        properties:
                          scope:
                            type: string
                            enum:
                              - own
                              - paid
                          months:
                            type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                        required:
                          - scope
                          - months
                        additionalProperties: false
                      guid:
                        type: string
                      status:
                        type: string
                        enum:
                          - Open
                          - Filled
                          - Closed
                          - Expired
                          - Removed
                      audience:
                        type: string
                        enum:
                          - players
                          - club
                          - open
                      buyerName:
                        type: string
                      topic:
                        type: string
                      place:
                        type: string
                      brief:
                        type: string
                      firstDay:
                        type: string
                        format: date
                        pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                      lastDay:
                        type: string
                        format: date
                        pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                      weekdays:
                        type: array
                        items:
                          type: integer
                          minimum: -9007199254740991
                          maximum: 9007199254740991
                      time:
                        type:
                          - string
                          - 'null'
                      hours:
                        type:
                          - number
                          - 'null'
                      budgetPence:
                        anyOf:
                          - type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          - type: 'null'
                      wanted:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      createdAt:
                        type: string
                        format: date-time
                        pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                      expiresAt:
                        type: string
                        format: date-time
                        pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                      askedOf:
                        type: string
                      offerCount:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      waitingCount:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      bookedCount:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      offers:
                        type: array
                        items:
                          type: object
                          properties:
                            guid:
                              type: string
                            status:
                              type: string
                              enum:
                                - Sent
                                - Countered
                                - Booked
                                - Disputed
                                - Completed
                                - Declined
                                - Withdrawn
                                - Expired
                                - Closed
                                - Cancelled
                            waitingFor:
                              anyOf:
                                - type: string
                                  enum:
                                    - buyer
                                    - player
                                - type: 'null'
                            terms:
                              type: object
                              properties:
                                startsAt:
                                  type: string
                                  format: date-time
                                  pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                                endsAt:
                                  type: string
                                  format: date-time
                                  pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                                place:
                                  type: string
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
                                deliverables:
                                  type: array
                                  items:
                                    type: object
                                    properties:
                                      what:
                                        type: string
                                      quantity:
                                        type: integer
                                        minimum: -9007199254740991
                                        maximum: 9007199254740991
                                      dueDate:
                                        type: string
                                        format: date
                                        pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                                    required:
                                      - what
                                      - quantity
                                    additionalProperties: false
                                usage:
                                  type: object
                                  properties:
                                    scope:
                                      type: string
                                      enum:
                                        - own
                                        - paid
                                    months:
                                      type: integer
                                      minimum: -9007199254740991
                                      maximum: 9007199254740991
                                  required:
                                    - scope
                                    - months
                                  additionalProperties: false
                                cancellation:
                                  type: object
                                  properties:
                                    freeDays:
                                      type: integer
                                      minimum: -9007199254740991
                                      maximum: 9007199254740991
                                    lateFeePercent:
                                      type: integer
                                      minimum: -9007199254740991
                                      maximum: 9007199254740991
                                  required:
                                    - freeDays
                                    - lateFeePercent
                                  additionalProperties: false
                              required:
                                - startsAt
                                - endsAt
                                - place
                                - feePence
                                - travelPence
                              additionalProperties: false
                            version:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            player:
                              anyOf:
                                - type: object
                                  properties:
                                    id:
                                      type: integer
                                      minimum: -9007199254740991
                                      maximum: 9007199254740991
                                    name:
                                      type: string
                                    handle:
                                      type: string
                                    subTitle:
                                      type: string
                                    town:
                                      type:
                                        - string
                                        - 'null'
                                    backgroundImageUrl:
                                      type:
                                        - string
                                        - 'null'
                                    isVerified:
                                      type: boolean
                                    socialFollowing:
                                      anyOf:
                                        - type: integer
                                          minimum: -9007199254740991
                                          maximum: 9007199254740991
                                        - type: 'null'
                                    rating:
                                      anyOf:
                                        - type: object
                                          properties:
                                            average:
                                              type: number
                                            count:
                                              type: integer
                                              minimum: -9007199254740991
                                              maximum: 9007199254740991
                                          required:
                                            - average
                                            - count
                                          additionalProperties: false
                                        - type: 'null'
                                  required:
                                    - id
                                    - name
                                    - handle
                                    - subTitle
                                    - town
                                    - backgroundImageUrl
                                    - isVerified
                                    - socialFollowing
                                    - rating
                                  additionalProperties: false
                                - type: 'null'
                            miles:
                              type:
                                - number
                                - 'null'
                            note:
                              type:
                                - string
                                - 'null'
                            warning:
                              type:
                                - string
                                - 'null'
                            dueAt:
                              anyOf:
                                - type: string
                                  format: date-time
                                  pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                                - type: 'null'
                          required:
                            - guid
                            - status
                            - waitingFor
                            - terms
                            - version
                            - player
                            - miles
                            - note
                            - warning
                            - dueAt
                          additionalProperties: false
                      passed:
                        type: array
                        items:
                          type: string
                      choices:
                        type: object
                        properties:
                          topicId:
                            type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          players:
                            type: array
                            items:
                              type: string
                          club:
                            type:
                              - string
                              - 'null'
                          sport:
                            type:
                              - string
                              - 'null'
                          career:
                            type:
                              - string
                              - 'null'
                          category:
                            type:
                              - string
                              - 'null'
                        required:
                          - topicId
                          - players
                          - club
                          - sport
                          - career
                          - category
                        additionalProperties: false
                    required:
                      - guid
                      - status
                      - audience
                      - buyerName
                      - topic
                      - place
                      - brief
                      - firstDay
                      - lastDay
                      - weekdays
                      - time
                      - hours
                      - budgetPence
                      - wanted
                      - createdAt
                      - expiresAt
                      - askedOf
                      - offerCount
                      - waitingCount
                      - bookedCount
                      - offers
                      - passed
                      - choices
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /requests/close:
    post:
      operationId: postRequestsClose
      summary: Take no more offers, and turn down those that wait. Bookings stand
      tags:
        - requests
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
  /squadRequests/list:
    get:
      operationId: getSquadRequestsList
      summary: The requests made to the current club, newest first
      tags:
        - squadrequests
      x-access: signed-in
      security:
        - bearer: []
      parameters:
        - name: before
          in: query
          required: false
          schema:
            description: An earlier page's `next`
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
                            deliverables:
                              type: array
                              items:
                                type: object
                                properties:
                                  what:
                                    type: string
                                  quantity:
                                    type: integer
                                    minimum: -9007199254740991
                                    maximum: 9007199254740991
                                  dueDate:
                                    type: string
                                    format: date
                                    pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                                required:
                                  - what
                                  - quantity
                                additionalProperties: false
                            usage:
                              type: object
                              properties:
                                scope:
                                  type: string
                                  enum:
                                    - own
                                    - paid
                                months:
                                  type: integer
                                  minimum: -9007199254740991
                                  maximum: 9007199254740991
                              required:
                                - scope
                                - months
                              additionalProperties: false
                            guid:
                              type: string
                            status:
                              type: string
                              enum:
                                - Open
                                - Filled
                                - Closed
                                - Expired
                                - Removed
                            audience:
                              type: string
                              enum:
                                - players
                                - club
                                - open
                            buyerName:
                              type: string
                            topic:
                              type: string
                            place:
                              type: string
                            brief:
                              type: string
                            firstDay:
                              type: string
                              format: date
                              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                            lastDay:
                              type: string
                              format: date
                              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                            weekdays:
                              type: array
                              items:
                                type: integer
                                minimum: -9007199254740991
                                maximum: 9007199254740991
                            time:
                              type:
                                - string
                                - 'null'
                            hours:
                              type:
                                - number
                                - 'null'
                            budgetPence:
                              anyOf:
                                - type: integer
                                  minimum: -9007199254740991
                                  maximum: 9007199254740991
                                - type: 'null'
                            wanted:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            createdAt:
                              type: string
                              format: date-time
                              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                            expiresAt:
                              type: string
                              format: date-time
                              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                            askedOf:
                              type: string
                            offerCount:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            waitingCount:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            bookedCount:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                          required:
                            - guid
                            - status
                            - audience
                            - buyerName
                            - topic
                            - place
                            - brief
                            - firstDay
                            - lastDay
                            - weekdays
                            - time
                            - hours
                            - budgetPence
                            - wanted
                            - createdAt
                            - expiresAt
                            - askedOf
                            - offerCount
                            - waitingCount
                            - bookedCount
                          additionalProperties: false
                      next:
                        anyOf:
                          - type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          - type: 'null'
                    required:
                      - list
                      - next
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /squadRequests/get:
    get:
      operationId: getSquadRequestsGet
      summary: A request made to the current club, and its listed players' answers without their terms
      tags:
        - squadrequests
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
                      deliverables:
                        type: array
                        items:
                          type: object
                          properties:
                            what:
                              type: string
                            quantity:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            dueDate:
                              type: string
                              format: date
                              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                          required:
                            - what
                            - quantity
                          additionalProperties: false
                      usage:
                        type: object
                        properties:
                          scope:
                            type: string
                            enum:
                              - own
                              - paid
                          months:
                            type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                        required:
                          - scope
                          - months
                        additionalProperties: false
                      guid:
                        type: string
                      status:
                        type: string
                        enum:
                          - Open
                          - Filled
                          - Closed
                          - Expired
                          - Removed
                      audience:
                        type: string
                        enum:
                          - players
                          - club
                          - open
                      buyerName:
                        type: string
                      topic:
                        type: string
                      place:
                        type: string
                      brief:
                        type: string
                      firstDay:
                        type: string
                        format: date
                        pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                      lastDay:
                        type: string
                        format: date
                        pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                      weekdays:
                        type: array
                        items:
                          type: integer
                          minimum: -9007199254740991
                          maximum: 9007199254740991
                      time:
                        type:
                          - string
                          - 'null'
                      hours:
                        type:
                          - number
                          - 'null'
                      budgetPence:
                        anyOf:
                          - type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          - type: 'null'
                      wanted:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      createdAt:
                        type: string
                        format: date-time
                        pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                      expiresAt:
                        type: string
                        format: date-time
                        pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                      players:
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
                            handle:
                              type: string
                            subTitle:
                              type: string
                            town:
                              type:
                                - string
                                - 'null'
                            backgroundImageUrl:
                              type:
                                - string
                                - 'null'
                            isVerified:
                              type: boolean
                            socialFollowing:
                              anyOf:
                                - type: integer
                                  minimum: -9007199254740991
                                  maximum: 9007199254740991
                                - type: 'null'
                            rating:
                              anyOf:
                                - type: object
                                  properties:
                                    average:
                                      type: number
                                    count:
                                      type: integer
                                      minimum: -9007199254740991
                                      maximum: 9007199254740991
                                  required:
                                    - average
                                    - count
                                  additionalProperties: false
                                - type: 'null'
                            hasRate:
                              type: boolean
                            answer:
                              anyOf:
                                - type: string
                                  enum:
                                    - nudged
                                    - passed
                                    - offered
                                    - booked
                                - type: 'null'
                          required:
                            - id
                            - name
                            - handle
                            - subTitle
                            - town
                            - backgroundImageUrl
                            - isVerified
                            - socialFollowing
                            - rating
                            - hasRate
                            - answer
                          additionalProperties: false
                    required:
                      - guid
                      - status
                      - audience
                      - buyerName
                      - topic
                      - place
                      - brief
                      - firstDay
                      - lastDay
                      - weekdays
                      - time
                      - hours
                      - budgetPence
                      - wanted
                      - createdAt
                      - expiresAt
                      - players
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /squadRequests/nudge:
    post:
      operationId: postSquadRequestsNudge
      summary: Tell chosen players of a request at once. Nobody is told twice
      tags:
        - squadrequests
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
                playerIds:
                  minItems: 1
                  maxItems: 100
                  type: array
                  items:
                    type: integer
                    exclusiveMinimum: 0
                    maximum: 2147483647
              required:
                - guid
                - playerIds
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
                      count:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                    required:
                      - count
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /hostRequests/list:
    get:
      operationId: getHostRequestsList
      summary: Everyone's requests, newest first. `unanswered` is those that are open with no offer
      tags:
        - hostrequests
      x-access: host
      security:
        - bearer: []
      parameters:
        - name: before
          in: query
          required: false
          schema:
            description: An earlier page's `next`
            type: integer
            exclusiveMinimum: 0
            maximum: 2147483647
        - name: view
          in: query
          required: false
          schema:
            default: unanswered
            type: string
            enum:
              - unanswered
              - reported
              - open
              - all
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
                            deliverables:
                              type: array
                              items:
                                type: object
                                properties:
                                  what:
                                    type: string
                                  quantity:
                                    type: integer
                                    minimum: -9007199254740991
                                    maximum: 9007199254740991
                                  dueDate:
                                    type: string
                                    format: date
                                    pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                                required:
                                  - what
                                  - quantity
                                additionalProperties: false
                            usage:
                              type: object
                              properties:
                                scope:
                                  type: string
                                  enum:
                                    - own
                                    - paid
                                months:
                                  type: integer
                                  minimum: -9007199254740991
                                  maximum: 9007199254740991
                              required:
                                - scope
                                - months
                              additionalProperties: false
                            guid:
                              type: string
                            status:
                              type: string
                              enum:
                                - Open
                                - Filled
                                - Closed
                                - Expired
                                - Removed
                            audience:
                              type: string
                              enum:
                                - players
                                - club
                                - open
                            buyerName:
                              type: string
                            topic:
                              type: string
                            place:
                              type: string
                            brief:
                              type: string
                            firstDay:
                              type: string
                              format: date
                              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                            lastDay:
                              type: string
                              format: date
                              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                            weekdays:
                              type: array
                              items:
                                type: integer
                                minimum: -9007199254740991
                                maximum: 9007199254740991
                            time:
                              type:
                                - string
                                - 'null'
                            hours:
                              type:
                                - number
                                - 'null'
                            budgetPence:
                              anyOf:
                                - type: integer
                                  minimum: -9007199254740991
                                  maximum: 9007199254740991
                                - type: 'null'
                            wanted:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            createdAt:
                              type: string
                              format: date-time
                              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                            expiresAt:
                              type: string
                              format: date-time
                              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                            askedOf:
                              type: string
                            offerCount:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            waitingCount:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            bookedCount:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            buyerId:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            reportCount:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            reports:
                              type: array
                              items:
                                type: object
                                properties:
                                  id:
                                    type: integer
                                    minimum: -9007199254740991
                                    maximum: 9007199254740991
                                  reason:
                                    type: string
                                    enum:
                                      - impersonation
                                      - misleading
                                      - offensive
                                      - spam
                                      - other
                                  details:
                                    type:
                                      - string
                                      - 'null'
                                  reporter:
                                    anyOf:
                                      - type: object
                                        properties:
                                          id:
                                            type: integer
                                            minimum: -9007199254740991
                                            maximum: 9007199254740991
                                          name:
                                            type: string
                                        required:
                                          - id
                                          - name
                                        additionalProperties: false
                                      - type: 'null'
                                  createdAt:
                                    type: string
                                    format: date-time
                                    pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                                required:
                                  - id
                                  - reason
                                  - details
                                  - reporter
                                  - createdAt
                                additionalProperties: false
                              description: The latest few, newest first
                          required:
                            - guid
                            - status
                            - audience
                            - buyerName
                            - topic
                            - place
                            - brief
                            - firstDay
                            - lastDay
                            - weekdays
                            - time
                            - hours
                            - budgetPence
                            - wanted
                            - createdAt
                            - expiresAt
                            - askedOf
                            - offerCount
                            - waitingCount
                            - bookedCount
                            - buyerId
                            - reportCount
                            - reports
                          additionalProperties: false
                      next:
                        anyOf:
                          - type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          - type: 'null'
                    required:
                      - list
                      - next
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /hostRequests/waiting:
    get:
      operationId: getHostRequestsWaiting
      summary: How many requests are open with no offer, and how many have been reported
      tags:
        - hostrequests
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
                      unanswered:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      reported:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                    required:
                      - unanswered
                      - reported
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /hostRequests/remove:
    post:
      operationId: postHostRequestsRemove
      summary: Take a request down, end the offers that wait on it, and tell its buyer why
      tags:
        - hostrequests
      x-access: host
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
                reason:
                  anyOf:
                    - type: string
                      maxLength: 2000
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
  /requests/report:
    post:
      operationId: postRequestsReport
      summary: Report a request to the hosts
      tags:
        - requests
      x-access: public
      security: []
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
                guid:
                  type: string
                  format: uuid
                  pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
                reason:
                  type: string
                  enum:
                    - impersonation
                    - misleading
                    - offensive
                    - spam
                    - other
                details:
                  anyOf:
                    - type: string
                      maxLength: 1000
                    - type: 'null'
              required:
                - guid
                - reason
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
  /hostRequests/dismissReports:
    post:
      operationId: postHostRequestsDismissReports
      summary: Dismiss a request's reports
      tags:
        - hostrequests
      x-access: host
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
                latestReportId:
                  type: integer
                  exclusiveMinimum: 0
                  maximum: 2147483647
                  description: Reports made since this one are not dismissed
              required:
                - guid
                - latestReportId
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
  /opportunities/list:
    get:
      operationId: getOpportunitiesList
      summary: The open requests that fit the current player, newest first
      tags:
        - opportunities
      x-access: signed-in
      security:
        - bearer: []
      parameters:
        - name: before
          in: query
          required: false
          schema:
            description: An earlier page's `next`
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
                            deliverables:
                              type: array
                              items:
                                type: object
                                properties:
                                  what:
                                    type: string
                                  quantity:
                                    type: integer
                                    minimum: -9007199254740991
                                    maximum: 9007199254740991
                                  dueDate:
                                    type: string
                                    format: date
                                    pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                                required:
                                  - what
                                  - quantity
                                additionalProperties: false
                            usage:
                              type: object
                              properties:
                                scope:
                                  type: string
                                  enum:
                                    - own
                                    - paid
                                months:
                                  type: integer
                                  minimum: -9007199254740991
                                  maximum: 9007199254740991
                              required:
                                - scope
                                - months
                              additionalProperties: false
                            guid:
                              type: string
                            status:
                              type: string
                              enum:
                                - Open
                                - Filled
                                - Closed
                                - Expired
                                - Removed
                            audience:
                              type: string
                              enum:
                                - players
                                - club
                                - open
                            buyerName:
                              type: string
                            topic:
                              type: string
                            place:
                              type: string
                            brief:
                              type: string
                            firstDay:
                              type: string
                              format: date
                              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                            lastDay:
                              type: string
                              format: date
                              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                            weekdays:
                              type: array
                              items:
                                type: integer
                                minimum: -9007199254740991
                                maximum: 9007199254740991
                            time:
                              type:
                                - string
                                - 'null'
                            hours:
                              type:
                                - number
                                - 'null'
                            budgetPence:
                              anyOf:
                                - type: integer
                                  minimum: -9007199254740991
                                  maximum: 9007199254740991
                                - type: 'null'
                            wanted:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            createdAt:
                              type: string
                              format: date-time
                              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                            expiresAt:
                              type: string
                              format: date-time
                              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                            miles:
                              type:
                                - number
                                - 'null'
                            reason:
                              anyOf:
                                - type: string
                                  enum:
                                    - named
                                    - nudged
                                    - club
                                - type: 'null'
                            isPassed:
                              type: boolean
                            offer:
                              anyOf:
                                - type: object
                                  properties:
                                    guid:
                                      type: string
                                    status:
                                      type: string
                                      enum:
                                        - Sent
                                        - Countered
                                        - Booked
                                        - Disputed
                                        - Completed
                                        - Declined
                                        - Withdrawn
                                        - Expired
                                        - Closed
                                        - Cancelled
                                    waitingFor:
                                      anyOf:
                                        - type: string
                                          enum:
                                            - buyer
                                            - player
                                        - type: 'null'
                                    terms:
                                      type: object
                                      properties:
                                        startsAt:
                                          type: string
                                          format: date-time
                                          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                                        endsAt:
                                          type: string
                                          format: date-time
                                          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                                        place:
                                          type: string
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
                                        deliverables:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              what:
                                                type: string
                                              quantity:
                                                type: integer
                                                minimum: -9007199254740991
                                                maximum: 9007199254740991
                                              dueDate:
                                                type: string
                                                format: date
                                                pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                                            required:
                                              - what
                                              - quantity
                                            additionalProperties: false
                                        usage:
                                          type: object
                                          properties:
                                            scope:
                                              type: string
                                              enum:
                                                - own
                                                - paid
                                            months:
                                              type: integer
                                              minimum: -9007199254740991
                                              maximum: 9007199254740991
                                          required:
                                            - scope
                                            - months
                                          additionalProperties: false
                                        cancellation:
                                          type: object
                                          properties:
                                            freeDays:
                                              type: integer
                                              minimum: -9007199254740991
                                              maximum: 9007199254740991
                                            lateFeePercent:
                                              type: integer
                                              minimum: -9007199254740991
                                              maximum: 9007199254740991
                                          required:
                                            - freeDays
                                            - lateFeePercent
                                          additionalProperties: false
                                      required:
                                        - startsAt
                                        - endsAt
                                        - place
                                        - feePence
                                        - travelPence
                                      additionalProperties: false
                                  required:
                                    - guid
                                    - status
                                    - waitingFor
                                    - terms
                                  additionalProperties: false
                                - type: 'null'
                          required:
                            - guid
                            - status
                            - audience
                            - buyerName
                            - topic
                            - place
                            - brief
                            - firstDay
                            - lastDay
                            - weekdays
                            - time
                            - hours
                            - budgetPence
                            - wanted
                            - createdAt
                            - expiresAt
                            - miles
                            - reason
                            - isPassed
                            - offer
                          additionalProperties: false
                      next:
                        anyOf:
                          - type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          - type: 'null'
                      direct:
                        type: array
                        items:
                          type: object
                          properties:
                            deliverables:
                              type: array
                              items:
                                type: object
                                properties:
                                  what:
                                    type: string
                                  quantity:
                                    type: integer
                                    minimum: -9007199254740991
                                    maximum: 9007199254740991
                                  dueDate:
                                    type: string
                                    format: date
                                    pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                                required:
                                  - what
                                  - quantity
                                additionalProperties: false
                            usage:
                              type: object
                              properties:
                                scope:
                                  type: string
                                  enum:
                                    - own
                                    - paid
                                months:
                                  type: integer
                                  minimum: -9007199254740991
                                  maximum: 9007199254740991
                              required:
                                - scope
                                - months
                              additionalProperties: false
                            guid:
                              type: string
                            status:
                              type: string
                              enum:
                                - Open
                                - Filled
                                - Closed
                                - Expired
                                - Removed
                            audience:
                              type: string
                              enum:
                                - players
                                - club
                                - open
                            buyerName:
                              type: string
                            topic:
                              type: string
                            place:
                              type: string
                            brief:
                              type: string
                            firstDay:
                              type: string
                              format: date
                              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                            lastDay:
                              type: string
                              format: date
                              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                            weekdays:
                              type: array
                              items:
                                type: integer
                                minimum: -9007199254740991
                                maximum: 9007199254740991
                            time:
                              type:
                                - string
                                - 'null'
                            hours:
                              type:
                                - number
                                - 'null'
                            budgetPence:
                              anyOf:
                                - type: integer
                                  minimum: -9007199254740991
                                  maximum: 9007199254740991
                                - type: 'null'
                            wanted:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            createdAt:
                              type: string
                              format: date-time
                              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                            expiresAt:
                              type: string
                              format: date-time
                              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                            miles:
                              type:
                                - number
                                - 'null'
                            reason:
                              anyOf:
                                - type: string
                                  enum:
                                    - named
                                    - nudged
                                    - club
                                - type: 'null'
                            isPassed:
                              type: boolean
                            offer:
                              anyOf:
                                - type: object
                                  properties:
                                    guid:
                                      type: string
                                    status:
                                      type: string
                                      enum:
                                        - Sent
                                        - Countered
                                        - Booked
                                        - Disputed
                                        - Completed
                                        - Declined
                                        - Withdrawn
                                        - Expired
                                        - Closed
                                        - Cancelled
                                    waitingFor:
                                      anyOf:
                                        - type: string
                                          enum:
                                            - buyer
                                            - player
                                        - type: 'null'
                                    terms:
                                      type: object
                                      properties:
                                        startsAt:
                                          type: string
                                          format: date-time
                                          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                                        endsAt:
                                          type: string
                                          format: date-time
                                          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                                        place:
                                          type: string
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
                                        deliverables:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              what:
                                                type: string
                                              quantity:
                                                type: integer
                                                minimum: -9007199254740991
                                                maximum: 9007199254740991
                                              dueDate:
                                                type: string
                                                format: date
                                                pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                                            required:
                                              - what
                                              - quantity
                                            additionalProperties: false
                                        usage:
                                          type: object
                                          properties:
                                            scope:
                                              type: string
                                              enum:
                                                - own
                                                - paid
                                            months:
                                              type: integer
                                              minimum: -9007199254740991
                                              maximum: 9007199254740991
                                          required:
                                            - scope
                                            - months
                                          additionalProperties: false
                                        cancellation:
                                          type: object
                                          properties:
                                            freeDays:
                                              type: integer
                                              minimum: -9007199254740991
                                              maximum: 9007199254740991
                                            lateFeePercent:
                                              type: integer
                                              minimum: -9007199254740991
                                              maximum: 9007199254740991
                                          required:
                                            - freeDays
                                            - lateFeePercent
                                          additionalProperties: false
                                      required:
                                        - startsAt
                                        - endsAt
                                        - place
                                        - feePence
                                        - travelPence
                                      additionalProperties: false
                                  required:
                                    - guid
                                    - status
                                    - waitingFor
                                    - terms
                                  additionalProperties: false
                                - type: 'null'
                          required:
                            - guid
                            - status
                            - audience
                            - buyerName
                            - topic
                            - place
                            - brief
                            - firstDay
                            - lastDay
                            - weekdays
                            - time
                            - hours
                            - budgetPence
                            - wanted
                            - createdAt
                            - expiresAt
                            - miles
                            - reason
                            - isPassed
                            - offer
                          additionalProperties: false
                      isListed:
                        type: boolean
                      getsDigest:
                        type: boolean
                    required:
                      - list
                      - next
                      - direct
                      - isListed
                      - getsDigest
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /opportunities/get:
    get:
      operationId: getOpportunitiesGet
      summary: A request that fits the current player, or that they have answered
      tags:
        - opportunities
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
                      deliverables:
                        type: array
                        items:
                          type: object
                          properties:
                            what:
                              type: string
                            quantity:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            dueDate:
                              type: string
                              format: date
                              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                          required:
                            - what
                            - quantity
                          additionalProperties: false
                      usage:
                        type: object
                        properties:
                          scope:
                            type: string
                            enum:
                              - own
                              - paid
                          months:
                            type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                        required:
                          - scope
                          - months
                        additionalProperties: false
                      guid:
                        type: string
                      status:
                        type: string
                        enum:
                          - Open
                          - Filled
                          - Closed
                          - Expired
                          - Removed
                      audience:
                        type: string
                        enum:
                          - players
                          - club
                          - open
                      buyerName:
                        type: string
                      topic:
                        type: string
                      place:
                        type: string
                      brief:
                        type: string
                      firstDay:
                        type: string
                        format: date
                        pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                      lastDay:
                        type: string
                        format: date
                        pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                      weekdays:
                        type: array
                        items:
                          type: integer
                          minimum: -9007199254740991
                          maximum: 9007199254740991
                      time:
                        type:
                          - string
                          - 'null'
                      hours:
                        type:
                          - number
                          - 'null'
                      budgetPence:
                        anyOf:
                          - type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          - type: 'null'
                      wanted:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      createdAt:
                        type: string
                        format: date-time
                        pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                      expiresAt:
                        type: string
                        format: date-time
                        pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                      miles:
                        type:
                          - number
                          - 'null'
                      reason:
                        anyOf:
                          - type: string
                            enum:
                              - named
                              - nudged
                              - club
                          - type: 'null'
                      isPassed:
                        type: boolean
                      offer:
                        anyOf:
                          - type: object
                            properties:
                              guid:
                                type: string
                              status:
                                type: string
                                enum:
                                  - Sent
                                  - Countered
                                  - Booked
                                  - Disputed
                                  - Completed
                                  - Declined
                                  - Withdrawn
                                  - Expired
                                  - Closed
                                  - Cancelled
                              waitingFor:
                                anyOf:
                                  - type: string
                                    enum:
                                      - buyer
                                      - player
                                  - type: 'null'
                              terms:
                                type: object
                                properties:
                                  startsAt:
                                    type: string
                                    format: date-time
                                    pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                                  endsAt:
                                    type: string
                                    format: date-time
                                    pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                                  place:
                                    type: string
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
                                  deliverables:
                                    type: array
                                    items:
                                      type: object
                                      properties:
                                        what:
                                          type: string
                                        quantity:
                                          type: integer
                                          minimum: -9007199254740991
                                          maximum: 9007199254740991
                                        dueDate:
                                          type: string
                                          format: date
                                          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                                      required:
                                        - what
                                        - quantity
                                      additionalProperties: false
                                  usage:
                                    type: object
                                    properties:
                                      scope:
                                        type: string
                                        enum:
                                          - own
                                          - paid
                                      months:
                                        type: integer
                                        minimum: -9007199254740991
                                        maximum: 9007199254740991
                                    required:
                                      - scope
                                      - months
                                    additionalProperties: false
                                  cancellation:
                                    type: object
                                    properties:
                                      freeDays:
                                        type: integer
                                        minimum: -9007199254740991
                                        maximum: 9007199254740991
                                      lateFeePercent:
                                        type: integer
                                        minimum: -9007199254740991
                                        maximum: 9007199254740991
                                    required:
                                      - freeDays
                                      - lateFeePercent
                                    additionalProperties: false
                                required:
                                  - startsAt
                                  - endsAt
                                  - place
                                  - feePence
                                  - travelPence
                                additionalProperties: false
                            required:
                              - guid
                              - status
                              - waitingFor
                              - terms
                            additionalProperties: false
                          - type: 'null'
                      buyerRating:
                        anyOf:
                          - type: object
                            properties:
                              average:
                                type: number
                              count:
                                type: integer
                                minimum: -9007199254740991
                                maximum: 9007199254740991
                            required:
                              - average
                              - count
                            additionalProperties: false
                          - type: 'null'
                      estimatePence:
                        anyOf:
                          - type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          - type: 'null'
                      club:
                        anyOf:
                          - type: object
                            properties:
                              name:
                                type: string
                              option:
                                type: number
                                enum:
                                  - 1
                                  - 2
                                  - 3
                            required:
                              - name
                              - option
                            additionalProperties: false
                          - type: 'null'
                      rates:
                        type: object
                        properties:
                          vatPercent:
                            type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          siteFeePercent:
                            type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          isPaidByCard:
                            type: boolean
                        required:
                          - vatPercent
                          - siteFeePercent
                          - isPaidByCard
                        additionalProperties: false
                      obstacle:
                        type:
                          - string
                          - 'null'
                    required:
                      - guid
                      - status
                      - audience
                      - buyerName
                      - topic
                      - place
                      - brief
                      - firstDay
                      - lastDay
                      - weekdays
                      - time
                      - hours
                      - budgetPence
                      - wanted
                      - createdAt
                      - expiresAt
                      - miles
                      - reason
                      - isPassed
                      - offer
                      - buyerRating
                      - estimatePence
                      - club
                      - obstacle
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /opportunities/offer:
    post:
      operationId: postOpportunitiesOffer
      summary: Answer a request with terms. It makes an enquiry, with the buyer to reply
      tags:
        - opportunities
      x-access: signed-in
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
                guid:
                  type: string
                  format: uuid
                  pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
                terms:
                  type: object
                  properties:
                    date:
                      type: string
                      format: date
                      pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                    time:
                      type: string
                      pattern: ^(?:[01]\d|2[0-3]):[0-5]\d$
                    hours:
                      type:
                        - string
                        - number
                        - 'null'
                    place:
                      type: string
                      minLength: 1
                      maxLength: 200
                    fee:
                      type:
                        - string
                        - number
                        - 'null'
                    travel:
                      type:
                        - string
                        - number
                        - 'null'
                    deliverables:
                      maxItems: 10
                      type: array
                      items:
                        type: object
                        properties:
                          what:
                            type: string
                            minLength: 1
                            maxLength: 100
                          quantity:
                            type:
                              - string
                              - number
                              - 'null'
                          dueDate:
                            anyOf:
                              - anyOf:
                                  - type: string
                                    const: ''
                                  - type: string
                                    format: date
                                    pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                              - type: 'null'
                        required:
                          - what
                    usage:
                      oneOf:
                        - type: object
                          properties:
                            scope:
                              type: string
                              const: none
                          required:
                            - scope
                        - type: object
                          properties:
                            scope:
                              type: string
                              enum:
                                - own
                                - paid
                            months:
                              type:
                                - string
                                - number
                                - 'null'
                          required:
                            - scope
                    cancellation:
                      type: object
                      properties:
                        freeDays:
                          type: integer
                          minimum: -9007199254740991
                          maximum: 9007199254740991
                        lateFeePercent:
                          type: integer
                          minimum: -9007199254740991
                          maximum: 9007199254740991
                      required:
                        - freeDays
                        - lateFeePercent
                  required:
                    - date
                    - time
                    - place
                text:
                  anyOf:
                    - type: string
                      maxLength: 2000
                    - type: 'null'
              required:
                - guid
                - terms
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
                    required:
                      - guid
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /opportunities/pass:
    post:
      operationId: postOpportunitiesPass
      summary: Take a request off the current player's list, or put it back
      tags:
        - opportunities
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
                isPassed:
                  type: boolean
              required:
                - guid
                - isPassed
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
  /opportunities/setDigest:
    post:
      operationId: postOpportunitiesSetDigest
      summary: Turn the daily mail of new requests on or off
      tags:
        - opportunities
      x-access: signed-in
      security:
        - bearer: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                getsDigest:
                  type: boolean
              required:
                - getsDigest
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
  /quotes/get:
    get:
      operationId: getQuotesGet
      summary: An offer on a request, for either of its sides, by the guid of its enquiry
      tags:
        - quotes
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
                      status:
                        type: string
                        enum:
                          - Sent
                          - Countered
                          - Booked
                          - Disputed
                          - Completed
                          - Declined
                          - Withdrawn
                          - Expired
                          - Closed
                          - Cancelled
                      waitingFor:
                        anyOf:
                          - type: string
                            enum:
                              - buyer
                              - player
                          - type: 'null'
                      terms:
                        type: object
                        properties:
                          startsAt:
                            type: string
                            format: date-time
                            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                          endsAt:
                            type: string
                            format: date-time
                            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                          place:
                            type: string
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
                          deliverables:
                            type: array
                            items:
                              type: object
                              properties:
                                what:
                                  type: string
                                quantity:
                                  type: integer
                                  minimum: -9007199254740991
                                  maximum: 9007199254740991
                                dueDate:
                                  type: string
                                  format: date
                                  pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                              required:
                                - what
                                - quantity
                              additionalProperties: false
                          usage:
                            type: object
                            properties:
                              scope:
                                type: string
                                enum:
                                  - own
                                  - paid
                              months:
                                type: integer
                                minimum: -9007199254740991
                                maximum: 9007199254740991
                            required:
                              - scope
                              - months
                            additionalProperties: false
                          cancellation:
                            type: object
                            properties:
                              freeDays:
                                type: integer
                                minimum: -9007199254740991
                                maximum: 9007199254740991
                              lateFeePercent:
                                type: integer
                                minimum: -9007199254740991
                                maximum: 9007199254740991
                            required:
                              - freeDays
                              - lateFeePercent
                            additionalProperties: false
                        required:
                          - startsAt
                          - endsAt
                          - place
                          - feePence
                          - travelPence
                        additionalProperties: false
                      player:
                        anyOf:
                          - type: object
                            properties:
                              id:
                                type: integer
                                minimum: -9007199254740991
                                maximum: 9007199254740991
                              name:
                                type: string
                              handle:
                                type: string
                              subTitle:
                                type: string
                              town:
                                type:
                                  - string
                                  - 'null'
                              backgroundImageUrl:
                                type:
                                  - string
                                  - 'null'
                              isVerified:
                                type: boolean
                              socialFollowing:
                                anyOf:
                                  - type: integer
                                    minimum: -9007199254740991
                                    maximum: 9007199254740991
                                  - type: 'null'
                              rating:
                                anyOf:
                                  - type: object
                                    properties:
                                      average:
                                        type: number
                                      count:
                                        type: integer
                                        minimum: -9007199254740991
                                        maximum: 9007199254740991
                                    required:
                                      - average
                                      - count
                                    additionalProperties: false
                                  - type: 'null'
                            required:
                              - id
                              - name
                              - handle
                              - subTitle
                              - town
                              - backgroundImageUrl
                              - isVerified
                              - socialFollowing
                              - rating
                            additionalProperties: false
                          - type: 'null'
                      miles:
                        type:
                          - number
                          - 'null'
                      note:
                        type:
                          - string
                          - 'null'
                      dueAt:
                        anyOf:
                          - type: string
                            format: date-time
                            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                          - type: 'null'
                      reference:
                        type: string
                      buyerName:
                        type: string
                      topic:
                        type: string
                      brief:
                        type: string
                      updatedAt:
                        type: string
                        format: date-time
                        pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                      sharedUntil:
                        anyOf:
                          - type: string
                            format: date-time
                            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                          - type: 'null'
                      backPath:
                        type: string
                    required:
                      - status
                      - waitingFor
                      - terms
                      - player
                      - miles
                      - note
                      - dueAt
                      - reference
                      - buyerName
                      - topic
                      - brief
                      - updatedAt
                      - sharedUntil
                      - backPath
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /quotes/share:
    post:
      operationId: postQuotesShare
      summary: Make a link that shows a quote to anyone who has it, for a few days
      tags:
        - quotes
      x-access: signed-in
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
                    type: object
                    properties:
                      url:
                        type: string
                      expiresAt:
                        type: string
                        format: date-time
                        pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                    required:
                      - url
                      - expiresAt
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /quotes/stopSharing:
    post:
      operationId: postQuotesStopSharing
      summary: End the current organisation's links to a quote
      tags:
        - quotes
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
  /quotes/shared:
    get:
      operationId: getQuotesShared
      summary: The quote that a link shows, as it now stands
      tags:
        - quotes
      x-access: public
      security: []
      parameters:
        - name: key
          in: query
          required: true
          schema:
            type: string
            maxLength: 100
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
                      status:
                        type: string
                        enum:
                          - Sent
                          - Countered
                          - Booked
                          - Disputed
                          - Completed
                          - Declined
                          - Withdrawn
                          - Expired
                          - Closed
                          - Cancelled
                      waitingFor:
                        anyOf:
                          - type: string
                            enum:
                              - buyer
                              - player
                          - type: 'null'
                      terms:
                        type: object
                        properties:
                          startsAt:
                            type: string
                            format: date-time
                            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                          endsAt:
                            type: string
                            format: date-time
                            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                          place:
                            type: string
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
                          deliverables:
                            type: array
                            items:
                              type: object
                              properties:
                                what:
                                  type: string
                                quantity:
                                  type: integer
                                  minimum: -9007199254740991
                                  maximum: 9007199254740991
                                dueDate:
                                  type: string
                                  format: date
                                  pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                              required:
                                - what
                                - quantity
                              additionalProperties: false
                          usage:
                            type: object
                            properties:
                              scope:
                                type: string
                                enum:
                                  - own
                                  - paid
                              months:
                                type: integer
                                minimum: -9007199254740991
                                maximum: 9007199254740991
                            required:
                              - scope
                              - months
                            additionalProperties: false
                          cancellation:
                            type: object
                            properties:
                              freeDays:
                                type: integer
                                minimum: -9007199254740991
                                maximum: 9007199254740991
                              lateFeePercent:
                                type: integer
                                minimum: -9007199254740991
                                maximum: 9007199254740991
                            required:
                              - freeDays
                              - lateFeePercent
                            additionalProperties: false
                        required:
                          - startsAt
                          - endsAt
                          - place
                          - feePence
                          - travelPence
                        additionalProperties: false
                      player:
                        anyOf:
                          - type: object
                            properties:
                              id:
                                type: integer
                                minimum: -9007199254740991
                                maximum: 9007199254740991
                              name:
                                type: string
                              handle:
                                type: string
                              subTitle:
                                type: string
                              town:
                                type:
                                  - string
                                  - 'null'
                              backgroundImageUrl:
                                type:
                                  - string
                                  - 'null'
                              isVerified:
                                type: boolean
                              socialFollowing:
                                anyOf:
                                  - type: integer
                                    minimum: -9007199254740991
                                    maximum: 9007199254740991
                                  - type: 'null'
                              rating:
                                anyOf:
                                  - type: object
                                    properties:
                                      average:
                                        type: number
                                      count:
                                        type: integer
                                        minimum: -9007199254740991
                                        maximum: 9007199254740991
                                    required:
                                      - average
                                      - count
                                    additionalProperties: false
                                  - type: 'null'
                            required:
                              - id
                              - name
                              - handle
                              - subTitle
                              - town
                              - backgroundImageUrl
                              - isVerified
                              - socialFollowing
                              - rating
                            additionalProperties: false
                          - type: 'null'
                      miles:
                        type:
                          - number
                          - 'null'
                      note:
                        type:
                          - string
                          - 'null'
                      dueAt:
                        anyOf:
                          - type: string
                            format: date-time
                            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                          - type: 'null'
                      reference:
                        type: string
                      buyerName:
                        type: string
                      topic:
                        type: string
                      brief:
                        type: string
                      updatedAt:
                        type: string
                        format: date-time
                        pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                      sharedUntil:
                        type: string
                        format: date-time
                        pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                    required:
                      - status
                      - waitingFor
                      - terms
                      - player
                      - miles
                      - note
                      - dueAt
                      - reference
                      - buyerName
                      - topic
                      - brief
                      - updatedAt
                      - sharedUntil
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
