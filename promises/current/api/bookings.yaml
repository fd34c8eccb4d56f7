openapi: 3.1.0
info:
  title: Touchline API
  version: '1'
servers:
  - url: /api
paths:
  /enquiries/list:
    get:
      operationId: getEnquiriesList
      summary: The current organisation's enquiries, latest activity first
      tags:
        - enquiries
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
            minimum: 1
            maximum: 100000
        - name: view
          in: query
          required: false
          schema:
            default: all
            type: string
            enum:
              - all
              - waiting
              - booked
              - finished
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
                            topic:
                              type: string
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
                            waitingFor:
                              anyOf:
                                - type: string
                                  enum:
                                    - buyer
                                    - player
                                - type: 'null'
                            updatedAt:
                              type: string
                              format: date-time
                              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                            side:
                              type: string
                              enum:
                                - buyer
                                - player
                            otherName:
                              type: string
                            unread:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                          required:
                            - guid
                            - status
                            - topic
                            - terms
                            - waitingFor
                            - updatedAt
                            - side
                            - otherName
                            - unread
                          additionalProperties: false
                      totalCount:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      waitingCount:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                    required:
                      - list
                      - totalCount
                      - waitingCount
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /enquiries/countUnread:
    get:
      operationId: getEnquiriesCountUnread
      summary: How many of the current organisation's enquiries hold something unread
      tags:
        - enquiries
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
  /enquiries/cancellationPolicy:
    get:
      operationId: getEnquiriesCancellationPolicy
      summary: The cancellation policy that a new enquiry gets
      tags:
        - enquiries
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
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /enquiries/send:
    post:
      operationId: postEnquiriesSend
      summary: Send a brief to one player or several, making an enquiry for each
      tags:
        - enquiries
      x-access: signed-in
      security:
        - bearer: []
      requestBody:
        content:
          application/json:
            schema:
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
                key:
                  type: string
                  minLength: 8
                  maxLength: 64
                players:
                  minItems: 1
                  maxItems: 10
                  type: array
                  items:
                    type: string
                    maxLength: 100
                wanted:
                  default: 1
                  type: integer
                  minimum: 1
                  maximum: 10
                topicId:
                  type: integer
                  exclusiveMinimum: 0
                  maximum: 2147483647
                brief:
                  anyOf:
                    - type: string
                      maxLength: 2000
                    - type: 'null'
              required:
                - date
                - time
                - place
                - key
                - players
                - topicId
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
                      guids:
                        type: array
                        items:
                          type: string
                    required:
                      - guids
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /enquiries/requestCode:
    post:
      operationId: postEnquiriesRequestCode
      summary: Check a visitor's brief, and email them the code that sends it
      tags:
        - enquiries
      x-access: public
      security: []
      requestBody:
        content:
          application/json:
            schema:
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
                key:
                  type: string
                  minLength: 8
                  maxLength: 64
                players:
                  minItems: 1
                  maxItems: 10
                  type: array
                  items:
                    type: string
                    maxLength: 100
                wanted:
                  default: 1
                  type: integer
                  minimum: 1
                  maximum: 10
                topicId:
                  type: integer
                  exclusiveMinimum: 0
                  maximum: 2147483647
                brief:
                  anyOf:
                    - type: string
                      maxLength: 2000
                    - type: 'null'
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
                - date
                - time
                - place
                - key
                - players
                - topicId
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
  /enquiries/sendWithCode:
    post:
      operationId: postEnquiriesSendWithCode
      summary: Make a visitor's business account, or sign in to theirs, and send their brief
      tags:
        - enquiries
      x-access: public
      security: []
      requestBody:
        content:
          application/json:
            schema:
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
                key:
                  type: string
                  minLength: 8
                  maxLength: 64
                players:
                  minItems: 1
                  maxItems: 10
                  type: array
                  items:
                    type: string
                    maxLength: 100
                wanted:
                  default: 1
                  type: integer
                  minimum: 1
                  maximum: 10
                topicId:
                  type: integer
                  exclusiveMinimum: 0
                  maximum: 2147483647
                brief:
                  anyOf:
                    - type: string
                      maxLength: 2000
                    - type: 'null'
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
                - date
                - time
                - place
                - key
                - players
                - topicId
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
                      guids:
                        type: array
                        items:
                          type: string
                      jwtToken:
                        type: string
                    required:
                      - guids
                      - jwtToken
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /enquiries/get:
    get:
      operationId: getEnquiriesGet
      summary: An enquiry's thread. With `afterEventId`, its `events` are only the later ones
      tags:
        - enquiries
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
        - name: afterEventId
          in: query
          required: false
          schema:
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
                      topic:
                        type: string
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
                      waitingFor:
                        anyOf:
                          - type: string
                            enum:
                              - buyer
                              - player
                          - type: 'null'
                      updatedAt:
                        type: string
                        format: date-time
                        pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                      reference:
                        type: string
                      reader:
                        type: string
                        enum:
                          - buyer
                          - player
                          - host
                          - site
                      actions:
                        type: array
                        items:
                          type: string
                          enum:
                            - accept
                            - counter
                            - decline
                            - withdraw
                            - expire
                            - close
                            - acceptChange
                            - dropChange
                            - proposeChange
                            - complete
                            - dispute
                            - cancel
                            - settleCompleted
                            - settleCancelled
                      version:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      proposal:
                        anyOf:
                          - type: object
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
                          - type: 'null'
                      warning:
                        type: string
                      dueAt:
                        anyOf:
                          - type: string
                            format: date-time
                            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                          - type: 'null'
                      owed:
                        type: object
                        properties:
                          feePence:
                            type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          travelPence:
                            type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                        required:
                          - feePence
                          - travelPence
                        additionalProperties: false
                      cancellationFeePence:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      unread:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      topicId:
                        anyOf:
                          - type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          - type: 'null'
                      deliveries:
                        type: array
                        items:
                          type: object
                          properties:
                            what:
                              type: string
                            links:
                              type: array
                              items:
                                type: string
                            doneAt:
                              type: string
                              format: date-time
                              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                          required:
                            - what
                            - links
                            - doneAt
                          additionalProperties: false
                      day:
                        type: object
                        propertyNames:
                          type: string
                          enum:
                            - venue
                            - buyerPhone
                            - playerPhone
                        additionalProperties:
                          type:
                            - string
                            - 'null'
                        required:
                          - venue
                          - buyerPhone
                          - playerPhone
                      buyer:
                        type: object
                        properties:
                          name:
                            type: string
                          isDeleted:
                            type: boolean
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
                          contact:
                            anyOf:
                              - type: object
                                properties:
                                  name:
                                    type: string
                                  email:
                                    type: string
                                  phone:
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
                                required:
                                  - name
                                  - email
                                  - phone
                                  - companyNumber
                                  - vatNumber
                                additionalProperties: false
                              - type: 'null'
                          background:
                            type: object
                            properties:
                              contactName:
                                type: string
                              website:
                                type:
                                  - string
                                  - 'null'
                              companyNumber:
                                type:
                                  - string
                                  - 'null'
                              joinedAt:
                                type: string
                                format: date-time
                                pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                              completedBookings:
                                type: integer
                                minimum: -9007199254740991
                                maximum: 9007199254740991
                            required:
                              - contactName
                              - website
                              - companyNumber
                              - joinedAt
                              - completedBookings
                            additionalProperties: false
                        required:
                          - name
                          - isDeleted
                          - rating
                          - contact
                        additionalProperties: false
                      player:
                        type: object
                        properties:
                          name:
                            type: string
                          isDeleted:
                            type: boolean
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
                          contact:
                            anyOf:
                              - type: object
                                properties:
                                  name:
                                    type: string
                                  email:
                                    type: string
                                  phone:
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
                                required:
                                  - name
                                  - email
                                  - phone
                                  - companyNumber
                                  - vatNumber
                                additionalProperties: false
                              - type: 'null'
                          handle:
                            type:
                              - string
                              - 'null'
                          sport:
                            type:
                              - string
                              - 'null'
                          town:
                            type:
                              - string
                              - 'null'
                        required:
                          - name
                          - isDeleted
                          - rating
                          - contact
                          - handle
                          - sport
                          - town
                        additionalProperties: false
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
                      lacksPaymentDetails:
                        type: boolean
                      payment:
                        anyOf:
                          - type: object
                            properties:
                              instructions:
                                type:
                                  - string
                                  - 'null'
                              isReceived:
                                type: boolean
                              saidPaidAt:
                                anyOf:
                                  - type: string
                                    format: date-time
                                    pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                                  - type: 'null'
                            required:
                              - instructions
                              - isReceived
                            additionalProperties: false
                          - type: 'null'
                      reviews:
                        type: array
                        items:
                          type: object
                          properties:
                            rating:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            text:
                              type:
                                - string
                                - 'null'
                            createdAt:
                              type: string
                              format: date-time
                              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                            by:
                              type: string
                              enum:
                                - buyer
                                - player
                          required:
                            - rating
                            - text
                            - createdAt
                            - by
                          additionalProperties: false
                      events:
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
                                - send
                                - message
                                - review
                                - paid
                                - accept
                                - counter
                                - decline
                                - withdraw
                                - expire
                                - close
                                - acceptChange
                                - dropChange
                                - proposeChange
                                - complete
                                - dispute
                                - cancel
                                - settleCompleted
                                - settleCancelled
                            detail:
                              anyOf:
                                - type: string
                                  enum:
                                    - request
                                    - offer
                                    - deliver
                                    - undeliver
                                    - dayDetails
                                    - sayPaid
                                    - notPaid
                                - type: 'null'
                            by:
                              type: string
                              enum:
                                - buyer
                                - player
                                - host
                                - site
                            text:
                              type:
                                - string
                                - 'null'
                            terms:
                              anyOf:
                                - type: object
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
                                - type: 'null'
                            createdAt:
                              type: string
                              format: date-time
                              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                          required:
                            - id
                            - kind
                            - by
                            - text
                            - terms
                            - createdAt
                          additionalProperties: false
                    required:
                      - guid
                      - status
                      - topic
                      - terms
                      - waitingFor
                      - updatedAt
                      - reference
                      - reader
                      - actions
                      - version
                      - proposal
                      - dueAt
                      - unread
                      - topicId
                      - buyer
                      - player
                      - club
                      - payment
                      - reviews
                      - events
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /enquiries/act:
    post:
      operationId: postEnquiriesAct
      summary: Take one of a thread's `actions`. An offer or an acceptance names the version it answers
      tags:
        - enquiries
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
                action:
                  type: string
                  enum:
                    - accept
                    - counter
                    - decline
                    - withdraw
                    - expire
                    - close
                    - acceptChange
                    - dropChange
                    - proposeChange
                    - complete
                    - dispute
                    - cancel
                    - settleCompleted
                    - settleCancelled
                version:
                  type: integer
                  minimum: -2147483648
                  maximum: 2147483647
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
                cancellationFeePence:
                  type: integer
                  minimum: -2147483648
                  maximum: 2147483647
                text:
                  anyOf:
                    - type: string
                      maxLength: 2000
                    - type: 'null'
              required:
                - guid
                - action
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
  /enquiries/sendMessage:
    post:
      operationId: postEnquiriesSendMessage
      summary: Write in a thread
      tags:
        - enquiries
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
                text:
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
  /enquiries/markRead:
    post:
      operationId: postEnquiriesMarkRead
      summary: Note that a thread has been read as far as one of its events
      tags:
        - enquiries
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
                eventId:
                  type: integer
                  exclusiveMinimum: 0
                  maximum: 2147483647
              required:
                - guid
                - eventId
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
  /enquiries/markDelivered:
    post:
      operationId: postEnquiriesMarkDelivered
      summary: Mark one of a booking's deliverables, named by its `what`, as done or not
      tags:
        - enquiries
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
                what:
                  type: string
                  maxLength: 100
                isDone:
                  default: true
                  type: boolean
                links:
                  default: ''
                  type: string
                  maxLength: 10000
              required:
                - guid
                - what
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
  /enquiries/saveDayDetails:
    post:
      operationId: postEnquiriesSaveDayDetails
      summary: Give a booking's venue, or the caller's phone number for the day
      tags:
        - enquiries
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
                venue:
                  type: string
                  maxLength: 250
                phone:
                  type: string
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
  /disputes/list:
    get:
      operationId: getDisputesList
      summary: Bookings that wait for a host to settle them, oldest first
      tags:
        - disputes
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
                            guid:
                              type: string
                            topic:
                              type: string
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
                            updatedAt:
                              type: string
                              format: date-time
                              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                            buyerName:
                              type: string
                            playerName:
                              type: string
                          required:
                            - guid
                            - topic
                            - terms
                            - updatedAt
                            - buyerName
                            - playerName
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
  /disputes/get:
    get:
      operationId: getDisputesGet
      summary: A disputed booking's thread
      tags:
        - disputes
      x-access: host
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
                      topic:
                        type: string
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
                      waitingFor:
                        anyOf:
                          - type: string
                            enum:
                              - buyer
                              - player
                          - type: 'null'
                      updatedAt:
                        type: string
                        format: date-time
                        pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                      reference:
                        type: string
                      reader:
                        type: string
                        enum:
                          - buyer
                          - player
                          - host
                          - site
                      actions:
                        type: array
                        items:
                          type: string
                          enum:
                            - accept
                            - counter
                            - decline
                            - withdraw
                            - expire
                            - close
                            - acceptChange
                            - dropChange
                            - proposeChange
                            - complete
                            - dispute
                            - cancel
                            - settleCompleted
                            - settleCancelled
                      version:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      proposal:
                        anyOf:
                          - type: object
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
                          - type: 'null'
                      warning:
                        type: string
                      dueAt:
                        anyOf:
                          - type: string
                            format: date-time
                            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                          - type: 'null'
                      owed:
                        type: object
                        properties:
                          feePence:
                            type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          travelPence:
                            type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                        required:
                          - feePence
                          - travelPence
                        additionalProperties: false
                      cancellationFeePence:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      unread:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      topicId:
                        anyOf:
                          - type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          - type: 'null'
                      deliveries:
                        type: array
                        items:
                          type: object
                          properties:
                            what:
                              type: string
                            links:
                              type: array
                              items:
                                type: string
                            doneAt:
                              type: string
                              format: date-time
                              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                          required:
                            - what
                            - links
                            - doneAt
                          additionalProperties: false
                      day:
                        type: object
                        propertyNames:
                          type: string
                          enum:
                            - venue
                            - buyerPhone
                            - playerPhone
                        additionalProperties:
                          type:
                            - string
                            - 'null'
                        required:
                          - venue
                          - buyerPhone
                          - playerPhone
                      buyer:
                        type: object
                        properties:
                          name:
                            type: string
                          isDeleted:
                            type: boolean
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
                          contact:
                            anyOf:
                              - type: object
                                properties:
                                  name:
                                    type: string
                                  email:
                                    type: string
                                  phone:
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
                                required:
                                  - name
                                  - email
                                  - phone
                                  - companyNumber
                                  - vatNumber
                                additionalProperties: false
                              - type: 'null'
                          background:
                            type: object
                            properties:
                              contactName:
                                type: string
                              website:
                                type:
                                  - string
                                  - 'null'
                              companyNumber:
                                type:
                                  - string
                                  - 'null'
                              joinedAt:
                                type: string
                                format: date-time
                                pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                              completedBookings:
                                type: integer
                                minimum: -9007199254740991
                                maximum: 9007199254740991
                            required:
                              - contactName
                              - website
                              - companyNumber
                              - joinedAt
                              - completedBookings
                            additionalProperties: false
                        required:
                          - name
                          - isDeleted
                          - rating
                          - contact
                        additionalProperties: false
                      player:
                        type: object
                        properties:
                          name:
                            type: string
                          isDeleted:
                            type: boolean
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
                          contact:
                            anyOf:
                              - type: object
                                properties:
                                  name:
                                    type: string
                                  email:
                                    type: string
                                  phone:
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
                                required:
                                  - name
                                  - email
                                  - phone
                                  - companyNumber
                                  - vatNumber
                                additionalProperties: false
                              - type: 'null'
                          handle:
                            type:
                              - string
                              - 'null'
                          sport:
                            type:
                              - string
                              - 'null'
                          town:
                            type:
                              - string
                              - 'null'
                        required:
                          - name
                          - isDeleted
                          - rating
                          - contact
                          - handle
                          - sport
                          - town
                        additionalProperties: false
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
                      lacksPaymentDetails:
                        type: boolean
                      payment:
                        anyOf:
                          - type: object
                            properties:
                              instructions:
                                type:
                                  - string
                                  - 'null'
                              isReceived:
                                type: boolean
                              saidPaidAt:
                                anyOf:
                                  - type: string
                                    format: date-time
                                    pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                                  - type: 'null'
                            required:
                              - instructions
                              - isReceived
                            additionalProperties: false
                          - type: 'null'
                      reviews:
                        type: array
                        items:
                          type: object
                          properties:
                            rating:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            text:
                              type:
                                - string
                                - 'null'
                            createdAt:
                              type: string
                              format: date-time
                              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                            by:
                              type: string
                              enum:
                                - buyer
                                - player
                          required:
                            - rating
                            - text
                            - createdAt
                            - by
                          additionalProperties: false
                      events:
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
                                - send
                                - message
                                - review
                                - paid
                                - accept
                                - counter
                                - decline
                                - withdraw
                                - expire
                                - close
                                - acceptChange
                                - dropChange
                                - proposeChange
                                - complete
                                - dispute
                                - cancel
                                - settleCompleted
                                - settleCancelled
                            detail:
                              anyOf:
                                - type: string
                                  enum:
                                    - request
                                    - offer
                                    - deliver
                                    - undeliver
                                    - dayDetails
                                    - sayPaid
                                    - notPaid
                                - type: 'null'
                            by:
                              type: string
                              enum:
                                - buyer
                                - player
                                - host
                                - site
                            text:
                              type:
                                - string
                                - 'null'
                            terms:
                              anyOf:
                                - type: object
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
                                - type: 'null'
                            createdAt:
                              type: string
                              format: date-time
                              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                          required:
                            - id
                            - kind
                            - by
                            - text
                            - terms
                            - createdAt
                          additionalProperties: false
                    required:
                      - guid
                      - status
                      - topic
                      - terms
                      - waitingFor
                      - updatedAt
                      - reference
                      - reader
                      - actions
                      - version
                      - proposal
                      - dueAt
                      - unread
                      - topicId
                      - buyer
                      - player
                      - club
                      - payment
                      - reviews
                      - events
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /disputes/settle:
    post:
      operationId: postDisputesSettle
      summary: Complete or cancel a disputed booking, with a reason that both sides see
      tags:
        - disputes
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
                action:
                  type: string
                  enum:
                    - settleCompleted
                    - settleCancelled
                text:
                  anyOf:
                    - type: string
                      maxLength: 2000
                    - type: 'null'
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
              required:
                - guid
                - action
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
  /availability/get:
    get:
      operationId: getAvailabilityGet
      summary: The current player's notice, payment instructions and blocked dates
      tags:
        - availability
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
                      noticeDays:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      paymentInstructions:
                        type:
                          - string
                          - 'null'
                      blocked:
                        type: array
                        items:
                          type: object
                          properties:
                            id:
                              type: integer
                              exclusiveMinimum: 0
                              maximum: 2147483647
                            firstDay:
                              type: string
                              format: date
                              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                            lastDay:
                              type: string
                              format: date
                              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                          required:
                            - id
                            - firstDay
                            - lastDay
                          additionalProperties: false
                    required:
                      - noticeDays
                      - paymentInstructions
                      - blocked
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /availability/save:
    post:
      operationId: postAvailabilitySave
      summary: Set the current player's notice and payment instructions
      tags:
        - availability
      x-access: administrator
      security:
        - bearer: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                noticeDays:
                  type:
                    - string
                    - number
                    - 'null'
                paymentInstructions:
                  anyOf:
                    - type: string
                      maxLength: 2000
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
  /availability/block:
    post:
      operationId: postAvailabilityBlock
      summary: Block a day or a run of days
      tags:
        - availability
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
                firstDay:
                  type: string
                  format: date
                  pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                lastDay:
                  anyOf:
                    - anyOf:
                        - type: string
                          const: ''
                        - type: string
                          format: date
                          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                    - type: 'null'
              required:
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
                    type: 'null'
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /availability/unblock:
    delete:
      operationId: deleteAvailabilityUnblock
      summary: Free blocked days
      tags:
        - availability
      x-access: administrator
      security:
        - bearer: []
      parameters:
        - name: id
          in: query
          required: true
          schema:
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
                    type: 'null'
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /calendar/booking:
    get:
      operationId: getCalendarBooking
      summary: A booking's calendar file
      tags:
        - calendar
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
  /calendar/feedLink:
    get:
      operationId: getCalendarFeedLink
      summary: The private address of the current organisation's calendar feed
      tags:
        - calendar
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
  /calendar/resetFeedLink:
    post:
      operationId: postCalendarResetFeedLink
      summary: Give the calendar feed a new address, and end the old one
      tags:
        - calendar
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
  /calendar/feed:
    get:
      operationId: getCalendarFeed
      summary: An organisation's bookings, for a calendar app that holds the key
      tags:
        - calendar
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
            application/octet-stream: {}
        default:
          $ref: '#/components/responses/Refusal'
  /earnings/statement:
    get:
      operationId: getEarningsStatement
      summary: A player's or a club's statement for a month, by default this one
      tags:
        - earnings
      x-access: signed-in
      security:
        - bearer: []
      parameters:
        - name: month
          in: query
          required: false
          schema:
            type: string
            pattern: ^2\d{3}-(0[1-9]|1[0-2])$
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
                      payee:
                        type: string
                        enum:
                          - player
                          - club
                      month:
                        type: string
                        pattern: ^2\d{3}-(0[1-9]|1[0-2])$
                      thisMonth:
                        type: string
                        pattern: ^2\d{3}-(0[1-9]|1[0-2])$
                      totals:
                        type: object
                        properties:
                          feePence:
                            type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          clubSharePence:
                            type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          netPence:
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
                          siteFeePence:
                            type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          outstandingPence:
                            type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                        required:
                          - feePence
                          - clubSharePence
                          - netPence
                          - travelPence
                          - outstandingPence
                        additionalProperties: false
                      payers:
                        type: array
                        items:
                          type: object
                          properties:
                            feePence:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            clubSharePence:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            netPence:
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
                            siteFeePence:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            outstandingPence:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            id:
                              anyOf:
                                - type: integer
                                  minimum: -9007199254740991
                                  maximum: 9007199254740991
                                - type: 'null'
                            name:
                              type: string
                            bookings:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                          required:
                            - feePence
                            - clubSharePence
                            - netPence
                            - travelPence
                            - outstandingPence
                            - id
                            - name
                            - bookings
                          additionalProperties: false
                      lines:
                        type: array
                        items:
                          type: object
                          properties:
                            feePence:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            clubSharePence:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            netPence:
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
                            siteFeePence:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            outstandingPence:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            guid:
                              type: string
                            reference:
                              type: string
                            completedAt:
                              type: string
                              format: date-time
                              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                            topic:
                              type: string
                            payer:
                              type: string
                            isClubPaid:
                              type: boolean
                            isPaidByCard:
                              type: boolean
                            isCancelled:
                              type: boolean
                            saidPaidAt:
                              anyOf:
                                - type: string
                                  format: date-time
                                  pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                                - type: 'null'
                          required:
                            - feePence
                            - clubSharePence
                            - netPence
                            - travelPence
                            - outstandingPence
                            - guid
                            - reference
                            - completedAt
                            - topic
                            - payer
                            - isClubPaid
                          additionalProperties: false
                      months:
                        type: array
                        items:
                          type: object
                          properties:
                            month:
                              type: string
                              pattern: ^2\d{3}-(0[1-9]|1[0-2])$
                            earnedPence:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            outstandingPence:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                          required:
                            - month
                            - earnedPence
                            - outstandingPence
                          additionalProperties: false
                    required:
                      - payee
                      - month
                      - thisMonth
                      - totals
                      - payers
                      - lines
                      - months
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /earnings/csv:
    get:
      operationId: getEarningsCsv
      summary: A statement as a CSV file
      tags:
        - earnings
      x-access: signed-in
      security:
        - bearer: []
      parameters:
        - name: month
          in: query
          required: false
          schema:
            type: string
            pattern: ^2\d{3}-(0[1-9]|1[0-2])$
      responses:
        '200':
          description: Success
          content:
            application/octet-stream: {}
        default:
          $ref: '#/components/responses/Refusal'
  /earnings/sharesOwed:
    get:
      operationId: getEarningsSharesOwed
      summary: The shares that the current player has yet to pass on, by club
      tags:
        - earnings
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
                    type: array
                    items:
                      type: object
                      properties:
                        clubId:
                          type: integer
                          minimum: -9007199254740991
                          maximum: 9007199254740991
                        clubName:
                          type: string
                        paymentDetails:
                          type:
                            - string
                            - 'null'
                        shares:
                          type: array
                          items:
                            type: object
                            properties:
                              guid:
                                type: string
                              reference:
                                type: string
                              pence:
                                type: integer
                                minimum: -9007199254740991
                                maximum: 9007199254740991
                              saidPaidAt:
                                anyOf:
                                  - type: string
                                    format: date-time
                                    pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                                  - type: 'null'
                            required:
                              - guid
                              - reference
                              - pence
                              - saidPaidAt
                            additionalProperties: false
                      required:
                        - clubId
                        - clubName
                        - paymentDetails
                        - shares
                      additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /earnings/markReceived:
    post:
      operationId: postEarningsMarkReceived
      summary: Record that what a completed booking owes the current organisation has been paid
      tags:
        - earnings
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
                receivedOn:
                  anyOf:
                    - type: string
                      const: ''
                    - type: string
                      format: date
                      pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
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
  /earnings/markNotReceived:
    post:
      operationId: postEarningsMarkNotReceived
      summary: Undo a receipt by a new entry, or answer a payer's claim that they have paid
      tags:
        - earnings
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
  /earnings/sayPaid:
    post:
      operationId: postEarningsSayPaid
      summary: Tell a player that the current organisation has paid them, which stops the reminders
      tags:
        - earnings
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
  /earnings/sayClubPaid:
    post:
      operationId: postEarningsSayClubPaid
      summary: Tell a club that the current player has paid its share of these bookings
      tags:
        - earnings
      x-access: administrator
      security:
        - bearer: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                guids:
                  minItems: 1
                  maxItems: 500
                  type: array
                  items:
                    type: string
                    format: uuid
                    pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
              required:
                - guids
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
  /earnings/paymentDetails:
    get:
      operationId: getEarningsPaymentDetails
      summary: How the current player or club asks to be paid directly
      tags:
        - earnings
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
                      paymentDetails:
                        type:
                          - string
                          - 'null'
                    required:
                      - paymentDetails
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /earnings/savePaymentDetails:
    post:
      operationId: postEarningsSavePaymentDetails
      summary: Say how the current player or club is paid directly
      tags:
        - earnings
      x-access: administrator
      security:
        - bearer: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                paymentDetails:
                  anyOf:
                    - type: string
                      maxLength: 2000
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
  /reviews/create:
    post:
      operationId: postReviewsCreate
      summary: Review the other side of a completed booking, once
      tags:
        - reviews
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
                rating:
                  type: integer
                  minimum: 1
                  maximum: 5
                text:
                  anyOf:
                    - type: string
                      maxLength: 2000
                    - type: 'null'
              required:
                - guid
                - rating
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
  /reviews/list:
    get:
      operationId: getReviewsList
      summary: What businesses have said of a player with a public page, newest first
      tags:
        - reviews
      x-access: public
      security: []
      parameters:
        - name: page
          in: query
          required: false
          schema:
            default: 1
            type: integer
            minimum: 1
            maximum: 100000
        - name: id
          in: query
          required: true
          schema:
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
                            rating:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            text:
                              type:
                                - string
                                - 'null'
                            createdAt:
                              type: string
                              format: date-time
                              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                            id:
                              type: integer
                              exclusiveMinimum: 0
                              maximum: 2147483647
                            author:
                              type: string
                            topic:
                              type: string
                          required:
                            - rating
                            - text
                            - createdAt
                            - id
                            - author
                            - topic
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
