openapi: 3.1.0
info:
  title: Touchline API
  version: '1'
servers:
  - url: /api
paths:
  /users/getDashboardInformation:
    get:
      operationId: getUsersGetDashboardInformation
      summary: What the caller should do next, and their figures. Always fresh
      tags:
        - users
      x-access: signed-in
      security:
        - bearer: []
      parameters:
        - name: refresh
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
                      tasks:
                        type: array
                        items:
                          type: object
                          properties:
                            id:
                              type: string
                            title:
                              type: string
                            description:
                              type: string
                            path:
                              type: string
                            action:
                              type: string
                            order:
                              type: number
                          required:
                            - id
                            - title
                            - description
                            - path
                            - action
                            - order
                          additionalProperties: false
                      figures:
                        type: array
                        items:
                          type: object
                          properties:
                            id:
                              type: string
                            label:
                              type: string
                            value:
                              type: number
                            format:
                              type: string
                              enum:
                                - count
                                - pence
                            path:
                              type: string
                            order:
                              type: number
                          required:
                            - id
                            - label
                            - value
                            - format
                            - order
                          additionalProperties: false
                      highlights:
                        type: array
                        items:
                          type: object
                          properties:
                            id:
                              type: string
                            description:
                              type: string
                            path:
                              type: string
                            action:
                              type: string
                            label:
                              type: string
                            headline:
                              type: string
                          required:
                            - id
                            - description
                            - path
                            - action
                            - label
                            - headline
                          additionalProperties: false
                    required:
                      - tasks
                      - figures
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
