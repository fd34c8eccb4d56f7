openapi: 3.1.0
info:
  title: Touchline API
  version: '1'
servers:
  - url: /api
paths:
  /launch/checklist:
    get:
      operationId: getLaunchChecklist
      summary: What is left to do before launch. It calls no outside service
      tags:
        - launch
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
                      steps:
                        type: array
                        items:
                          type: object
                          properties:
                            id:
                              type: string
                            title:
                              type: string
                            isDone:
                              type: boolean
                            notes:
                              type: array
                              items:
                                type: string
                            link:
                              type: object
                              properties:
                                label:
                                  type: string
                                path:
                                  type: string
                              required:
                                - label
                                - path
                              additionalProperties: false
                            declaration:
                              type: object
                              properties:
                                label:
                                  type: string
                                isMade:
                                  type: boolean
                              required:
                                - label
                                - isMade
                              additionalProperties: false
                            isService:
                              type: boolean
                          required:
                            - id
                            - title
                            - isDone
                            - notes
                          additionalProperties: false
                    required:
                      - steps
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /launch/tryServices:
    post:
      operationId: postLaunchTryServices
      summary: Tries each outside service, as `touchline doctor` does, and keeps the findings
      tags:
        - launch
      x-access: host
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
  /launch/declare:
    post:
      operationId: postLaunchDeclare
      summary: Makes a step's declaration, or takes it back
      tags:
        - launch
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
                  type: string
                  maxLength: 1024
                isMade:
                  type: boolean
              required:
                - id
                - isMade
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
