openapi: 3.1.0
info:
  title: Touchline API
  version: '1'
servers:
  - url: /api
paths:
  /configuration:
    get:
      operationId: getConfiguration
      summary: The settings that a browser needs
      tags:
        - configuration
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
                      siteName:
                        type: string
                      apiBaseUrl:
                        type: string
                      appClientVersion:
                        type: string
                      minimumPasswordLength:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      defaultFromEmailAddress:
                        type: string
                      supportUrl:
                        type: string
                      supportEmailAddress:
                        type: string
                      operatorDetails:
                        type: string
                      contactUrl:
                        type: string
                      termsUrl:
                        type: string
                      privacyPolicyUrl:
                        type: string
                      userInvitationExpiryLengthInDays:
                        type: number
                      mediaServerBaseUrl:
                        type: string
                      mediaServerClientKey:
                        type: string
                      googleClientId:
                        type:
                          - string
                          - 'null'
                      reCaptchaSiteKey:
                        type:
                          - string
                          - 'null'
                      reCaptchaScriptUrl:
                        type:
                          - string
                          - 'null'
                      googleTagManagerId:
                        type:
                          - string
                          - 'null'
                      sessionRecordingAppId:
                        type:
                          - string
                          - 'null'
                      tagManagerScriptUrl:
                        type: string
                      sessionRecordingScriptUrl:
                        type: string
                      privacyPolicyVersion:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      marketingFigures:
                        type: object
                        propertyNames:
                          type: string
                          enum:
                            - market
                            - attendance
                            - followers
                            - time
                            - network
                        additionalProperties:
                          type: string
                        required:
                          - market
                          - attendance
                          - followers
                          - time
                          - network
                      clubNetworkFigure:
                        type: string
                      figureSources:
                        type: string
                      bookingRules:
                        type: object
                        properties:
                          takesCards:
                            type: boolean
                          requestDays:
                            type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          freeCancellationDays:
                            type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          lateCancellationPercent:
                            type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          confirmationDays:
                            type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          paymentDueDays:
                            type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          cardDueDays:
                            type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          cardOverdueDays:
                            type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          siteFeePercent:
                            type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          invoiceYears:
                            type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                        required:
                          - takesCards
                          - requestDays
                          - freeCancellationDays
                          - lateCancellationPercent
                          - confirmationDays
                          - paymentDueDays
                          - cardDueDays
                          - cardOverdueDays
                          - siteFeePercent
                          - invoiceYears
                        additionalProperties: false
                    required:
                      - siteName
                      - apiBaseUrl
                      - appClientVersion
                      - minimumPasswordLength
                      - defaultFromEmailAddress
                      - supportUrl
                      - supportEmailAddress
                      - contactUrl
                      - termsUrl
                      - privacyPolicyUrl
                      - userInvitationExpiryLengthInDays
                      - mediaServerBaseUrl
                      - mediaServerClientKey
                      - googleClientId
                      - reCaptchaSiteKey
                      - reCaptchaScriptUrl
                      - googleTagManagerId
                      - sessionRecordingAppId
                      - tagManagerScriptUrl
                      - sessionRecordingScriptUrl
                      - privacyPolicyVersion
                      - marketingFigures
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /health:
    get:
      operationId: getHealth
      summary: Whether the site is ready to serve. It answers 503 if not
      tags:
        - health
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
                      ready:
                        type: boolean
                    required:
                      - ready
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
