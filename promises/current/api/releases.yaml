openapi: 3.1.0
info:
  title: Touchline API
  version: '1'
servers:
  - url: /api
paths:
  /releases/current:
    get:
      operationId: getReleasesCurrent
      summary: The version of each app that this visitor gets
      tags:
        - releases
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
                      apps:
                        type: object
                        propertyNames:
                          type: string
                        additionalProperties:
                          type: object
                          properties:
                            app:
                              type: string
                              maxLength: 40
                              pattern: ^(shell|mfe(-[a-z][a-z0-9]*)+)$
                            version:
                              type: string
                              pattern: ^[0-9a-f]{12}$
                            entry:
                              minItems: 1
                              type: array
                              items:
                                type: string
                                pattern: ^\w[\w.-]{0,127}$
                            files:
                              type: object
                              propertyNames:
                                type: string
                                pattern: ^\w[\w.-]{0,127}$
                              additionalProperties:
                                type: string
                            routes:
                              type: array
                              items:
                                type: object
                                properties:
                                  path:
                                    type: string
                                    pattern: ^(\*$|\/)
                                  layout:
                                    type: string
                                  access:
                                    type: string
                                  title:
                                    type: string
                                  menus:
                                    type: array
                                    items:
                                      type: object
                                      properties:
                                        menu:
                                          type: string
                                        label:
                                          type: string
                                        order:
                                          type: number
                                        flag:
                                          type: string
                                          maxLength: 80
                                          pattern: ^((shell|mfe(-[a-z][a-z0-9]*)+)\.[a-z][a-z0-9-]*|mfe(-[a-z][a-z0-9]*)+)$
                                      required:
                                        - menu
                                        - label
                                        - order
                                      additionalProperties: {}
                                  flag:
                                    type: string
                                    maxLength: 80
                                    pattern: ^((shell|mfe(-[a-z][a-z0-9]*)+)\.[a-z][a-z0-9-]*|mfe(-[a-z][a-z0-9]*)+)$
                                  serverRendered:
                                    type: boolean
                                    const: true
                                  firstCalls:
                                    maxItems: 8
                                    type: array
                                    items:
                                      type: object
                                      properties:
                                        call:
                                          type: string
                                          pattern: ^GET (\/[\w-]+)+$
                                        input:
                                          type: object
                                          propertyNames:
                                            type: string
                                          additionalProperties:
                                            type:
                                              - string
                                              - number
                                              - boolean
                                        when:
                                          type: object
                                          propertyNames:
                                            type: string
                                          additionalProperties:
                                            type:
                                              - string
                                              - 'null'
                                        signedIn:
                                          type: boolean
                                          const: true
                                      required:
                                        - call
                                      additionalProperties: false
                                  module:
                                    type: string
                                  redirectTo:
                                    type: string
                                  files:
                                    type: array
                                    items:
                                      type: string
                                      pattern: ^\w[\w.-]{0,127}$
                                required:
                                  - path
                                  - layout
                                  - access
                                  - title
                                  - files
                                additionalProperties: {}
                            fills:
                              type: array
                              items:
                                type: object
                                properties:
                                  id:
                                    type: string
                                  slot:
                                    type: string
                                  order:
                                    type: number
                                  access:
                                    type: string
                                  flag:
                                    type: string
                                    maxLength: 80
                                    pattern: ^((shell|mfe(-[a-z][a-z0-9]*)+)\.[a-z][a-z0-9-]*|mfe(-[a-z][a-z0-9]*)+)$
                                  minHeight:
                                    type: number
                                    minimum: 0
                                    maximum: 2000
                                  module:
                                    type: string
                                  files:
                                    type: array
                                    items:
                                      type: string
                                      pattern: ^\w[\w.-]{0,127}$
                                required:
                                  - id
                                  - slot
                                  - order
                                  - access
                                  - module
                                  - files
                                additionalProperties: {}
                          required:
                            - app
                            - version
                            - entry
                            - files
                            - routes
                          additionalProperties: false
                      ticket:
                        type: string
                      flags:
                        type: object
                        properties:
                          tenantId:
                            anyOf:
                              - type: integer
                                minimum: -9007199254740991
                                maximum: 9007199254740991
                              - type: 'null'
                          values:
                            type: object
                            propertyNames:
                              type: string
                            additionalProperties:
                              type: boolean
                        required:
                          - tenantId
                          - values
                        additionalProperties: false
                    required:
                      - apps
                      - ticket
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /releases/files:
    get:
      operationId: getReleasesFiles
      summary: A published version's files, with their hashes, and those that each route needs
      tags:
        - releases
      x-access: public
      security: []
      parameters:
        - name: app
          in: query
          required: true
          schema:
            type: string
            maxLength: 40
            pattern: ^(shell|mfe(-[a-z][a-z0-9]*)+)$
        - name: version
          in: query
          required: true
          schema:
            type: string
            pattern: ^[0-9a-f]{12}$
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
                      app:
                        type: string
                        maxLength: 40
                        pattern: ^(shell|mfe(-[a-z][a-z0-9]*)+)$
                      version:
                        type: string
                        pattern: ^[0-9a-f]{12}$
                      entry:
                        minItems: 1
                        type: array
                        items:
                          type: string
                          pattern: ^\w[\w.-]{0,127}$
                      files:
                        type: object
                        propertyNames:
                          type: string
                          pattern: ^\w[\w.-]{0,127}$
                        additionalProperties:
                          type: string
                      routes:
                        type: array
                        items:
                          type: object
                          properties:
                            path:
                              type: string
                              pattern: ^(\*$|\/)
                            layout:
                              type: string
                            access:
                              type: string
                            title:
                              type: string
                            menus:
                              type: array
                              items:
                                type: object
                                properties:
                                  menu:
                                    type: string
                                  label:
                                    type: string
                                  order:
                                    type: number
                                  flag:
                                    type: string
                                    maxLength: 80
                                    pattern: ^((shell|mfe(-[a-z][a-z0-9]*)+)\.[a-z][a-z0-9-]*|mfe(-[a-z][a-z0-9]*)+)$
                                required:
                                  - menu
                                  - label
                                  - order
                                additionalProperties: {}
                            flag:
                              type: string
                              maxLength: 80
                              pattern: ^((shell|mfe(-[a-z][a-z0-9]*)+)\.[a-z][a-z0-9-]*|mfe(-[a-z][a-z0-9]*)+)$
                            serverRendered:
                              type: boolean
                              const: true
                            firstCalls:
                              maxItems: 8
                              type: array
                              items:
                                type: object
                                properties:
                                  call:
                                    type: string
                                    pattern: ^GET (\/[\w-]+)+$
                                  input:
                                    type: object
                                    propertyNames:
                                      type: string
                                    additionalProperties:
                                      type:
                                        - string
                                        - number
                                        - boolean
                                  when:
                                    type: object
                                    propertyNames:
                                      type: string
                                    additionalProperties:
                                      type:
                                        - string
                                        - 'null'
                                  signedIn:
                                    type: boolean
                                    const: true
                                required:
                                  - call
                                additionalProperties: false
                            module:
                              type: string
                            redirectTo:
                              type: string
                            files:
                              type: array
                              items:
                                type: string
                                pattern: ^\w[\w.-]{0,127}$
                          required:
                            - path
                            - layout
                            - access
                            - title
                            - files
                          additionalProperties: {}
                      fills:
                        type: array
                        items:
                          type: object
                          properties:
                            id:
                              type: string
                            slot:
                              type: string
                            order:
                              type: number
                            access:
                              type: string
                            flag:
                              type: string
                              maxLength: 80
                              pattern: ^((shell|mfe(-[a-z][a-z0-9]*)+)\.[a-z][a-z0-9-]*|mfe(-[a-z][a-z0-9]*)+)$
                            minHeight:
                              type: number
                              minimum: 0
                              maximum: 2000
                            module:
                              type: string
                            files:
                              type: array
                              items:
                                type: string
                                pattern: ^\w[\w.-]{0,127}$
                          required:
                            - id
                            - slot
                            - order
                            - access
                            - module
                            - files
                          additionalProperties: {}
                    required:
                      - app
                      - version
                      - entry
                      - files
                      - routes
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /releases/withdrawn:
    get:
      operationId: getReleasesWithdrawn
      summary: The versions that open tabs should leave, as app@version
      tags:
        - releases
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
                    type: array
                    items:
                      type: string
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /releases/fallback:
    get:
      operationId: getReleasesFallback
      summary: The previous compatible version of an app, for a tab in which this one failed
      tags:
        - releases
      x-access: public
      security: []
      parameters:
        - name: app
          in: query
          required: true
          schema:
            type: string
            maxLength: 40
            pattern: ^(shell|mfe(-[a-z][a-z0-9]*)+)$
        - name: version
          in: query
          required: true
          schema:
            type: string
            pattern: ^[0-9a-f]{12}$
        - name: shellVersion
          in: query
          required: true
          schema:
            type: string
            pattern: ^[0-9a-f]{12}$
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
                    anyOf:
                      - type: object
                        properties:
                          app:
                            type: string
                            maxLength: 40
                            pattern: ^(shell|mfe(-[a-z][a-z0-9]*)+)$
                          version:
                            type: string
                            pattern: ^[0-9a-f]{12}$
                          entry:
                            minItems: 1
                            type: array
                            items:
                              type: string
                              pattern: ^\w[\w.-]{0,127}$
                          files:
                            type: object
                            propertyNames:
                              type: string
                              pattern: ^\w[\w.-]{0,127}$
                            additionalProperties:
                              type: string
                          routes:
                            type: array
                            items:
                              type: object
                              properties:
                                path:
                                  type: string
                                  pattern: ^(\*$|\/)
                                layout:
                                  type: string
                                access:
                                  type: string
                                title:
                                  type: string
                                menus:
                                  type: array
                                  items:
                                    type: object
                                    properties:
                                      menu:
                                        type: string
                                      label:
                                        type: string
                                      order:
                                        type: number
                                      flag:
                                        type: string
                                        maxLength: 80
                                        pattern: ^((shell|mfe(-[a-z][a-z0-9]*)+)\.[a-z][a-z0-9-]*|mfe(-[a-z][a-z0-9]*)+)$
                                    required:
                                      - menu
                                      - label
                                      - order
                                    additionalProperties: {}
                                flag:
                                  type: string
                                  maxLength: 80
                                  pattern: ^((shell|mfe(-[a-z][a-z0-9]*)+)\.[a-z][a-z0-9-]*|mfe(-[a-z][a-z0-9]*)+)$
                                serverRendered:
                                  type: boolean
                                  const: true
                                firstCalls:
                                  maxItems: 8
                                  type: array
                                  items:
                                    type: object
                                    properties:
                                      call:
                                        type: string
                                        pattern: ^GET (\/[\w-]+)+$
                                      input:
                                        type: object
                                        propertyNames:
                                          type: string
                                        additionalProperties:
                                          type:
                                            - string
                                            - number
                                            - boolean
                                      when:
                                        type: object
                                        propertyNames:
                                          type: string
                                        additionalProperties:
                                          type:
                                            - string
                                            - 'null'
                                      signedIn:
                                        type: boolean
                                        const: true
                                    required:
                                      - call
                                    additionalProperties: false
                                module:
                                  type: string
                                redirectTo:
                                  type: string
                                files:
                                  type: array
                                  items:
                                    type: string
                                    pattern: ^\w[\w.-]{0,127}$
                              required:
                                - path
                                - layout
                                - access
                                - title
                                - files
                              additionalProperties: {}
                          fills:
                            type: array
                            items:
                              type: object
                              properties:
                                id:
                                  type: string
                                slot:
                                  type: string
                                order:
                                  type: number
                                access:
                                  type: string
                                flag:
                                  type: string
                                  maxLength: 80
                                  pattern: ^((shell|mfe(-[a-z][a-z0-9]*)+)\.[a-z][a-z0-9-]*|mfe(-[a-z][a-z0-9]*)+)$
                                minHeight:
                                  type: number
                                  minimum: 0
                                  maximum: 2000
                                module:
                                  type: string
                                files:
                                  type: array
                                  items:
                                    type: string
                                    pattern: ^\w[\w.-]{0,127}$
                              required:
                                - id
                                - slot
                                - order
                                - access
                                - module
                                - files
                              additionalProperties: {}
                        required:
                          - app
                          - version
                          - entry
                          - files
                          - routes
                        additionalProperties: false
                      - type: 'null'
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /releases/report:
    post:
      operationId: postReleasesReport
      summary: Say that a version loaded, or failed, in a document that this site served
      tags:
        - releases
      x-access: public
      security: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                app:
                  type: string
                  maxLength: 40
                  pattern: ^(shell|mfe(-[a-z][a-z0-9]*)+)$
                version:
                  type: string
                  pattern: ^[0-9a-f]{12}$
                ticket:
                  type: string
                  maxLength: 8192
                failed:
                  type: boolean
              required:
                - app
                - version
                - ticket
                - failed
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
  /releases/publish:
    post:
      operationId: postReleasesPublish
      summary: Store a build for good, from a zip of its folder, with any source maps and source-commit.json
      tags:
        - releases
      x-access: deployer
      security:
        - bearer: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties: {}
          multipart/form-data:
            schema:
              type: object
              properties:
                file:
                  type: array
                  items:
                    type: string
                    format: binary
                    contentEncoding: binary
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
                      app:
                        type: string
                        maxLength: 40
                        pattern: ^(shell|mfe(-[a-z][a-z0-9]*)+)$
                      version:
                        type: string
                        pattern: ^[0-9a-f]{12}$
                      isNew:
                        type: boolean
                      warnings:
                        type: array
                        items:
                          type: string
                    required:
                      - app
                      - version
                      - isNew
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /releases/download:
    get:
      operationId: getReleasesDownload
      summary: A published version, as a zip that another site can be given to publish
      tags:
        - releases
      x-access: deployer
      security:
        - bearer: []
      parameters:
        - name: app
          in: query
          required: true
          schema:
            type: string
            maxLength: 40
            pattern: ^(shell|mfe(-[a-z][a-z0-9]*)+)$
        - name: version
          in: query
          required: true
          schema:
            type: string
            pattern: ^[0-9a-f]{12}$
      responses:
        '200':
          description: Success
          content:
            application/octet-stream: {}
        default:
          $ref: '#/components/responses/Refusal'
  /releases/release:
    post:
      operationId: postReleasesRelease
      summary: Make published versions live as one set, or start them as canaries
      tags:
        - releases
      x-access: deployer
      security:
        - bearer: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                reason:
                  type: string
                  maxLength: 500
                dryRun:
                  type: boolean
                expectedChanges:
                  maxItems: 1000
                  type: array
                  items:
                    type: object
                    properties:
                      app:
                        type: string
                        maxLength: 40
                        pattern: ^(shell|mfe(-[a-z][a-z0-9]*)+)$
                      from:
                        anyOf:
                          - type: string
                            pattern: ^[0-9a-f]{12}$
                          - type: 'null'
                      to:
                        anyOf:
                          - type: string
                            pattern: ^[0-9a-f]{12}$
                          - type: 'null'
                      isCanary:
                        type: boolean
                    required:
                      - app
                      - from
                      - to
                      - isCanary
                versions:
                  type: object
                  propertyNames:
                    type: string
                    maxLength: 40
                  additionalProperties:
                    type: string
                    pattern: ^[0-9a-f]{12}$
                percent:
                  type: number
                  exclusiveMinimum: 0
                  maximum: 100
                tenantId:
                  type: integer
                  exclusiveMinimum: 0
                  maximum: 2147483647
                otherTenantIds:
                  maxItems: 100
                  type: array
                  items:
                    type: integer
                    exclusiveMinimum: 0
                    maximum: 2147483647
                replaceCanary:
                  type: boolean
              required:
                - versions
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
                      releaseId:
                        anyOf:
                          - type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          - type: 'null'
                      changes:
                        type: array
                        items:
                          type: object
                          properties:
                            app:
                              type: string
                              maxLength: 40
                              pattern: ^(shell|mfe(-[a-z][a-z0-9]*)+)$
                            from:
                              anyOf:
                                - type: string
                                  pattern: ^[0-9a-f]{12}$
                                - type: 'null'
                            to:
                              anyOf:
                                - type: string
                                  pattern: ^[0-9a-f]{12}$
                                - type: 'null'
                            isCanary:
                              type: boolean
                          required:
                            - app
                            - from
                            - to
                            - isCanary
                          additionalProperties: false
                      reinstated:
                        type: array
                        items:
                          type: string
                      deadEnds:
                        type: array
                        items:
                          type: string
                      warnings:
                        type: array
                        items:
                          type: string
                    required:
                      - releaseId
                      - changes
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /releases/promote:
    post:
      operationId: postReleasesPromote
      summary: Make an app's canary, or every canary, stable
      tags:
        - releases
      x-access: deployer
      security:
        - bearer: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                reason:
                  type: string
                  maxLength: 500
                dryRun:
                  type: boolean
                expectedChanges:
                  maxItems: 1000
                  type: array
                  items:
                    type: object
                    properties:
                      app:
                        type: string
                        maxLength: 40
                        pattern: ^(shell|mfe(-[a-z][a-z0-9]*)+)$
                      from:
                        anyOf:
                          - type: string
                            pattern: ^[0-9a-f]{12}$
                          - type: 'null'
                      to:
                        anyOf:
                          - type: string
                            pattern: ^[0-9a-f]{12}$
                          - type: 'null'
                      isCanary:
                        type: boolean
                    required:
                      - app
                      - from
                      - to
                      - isCanary
                app:
                  type: string
                  maxLength: 40
                  pattern: ^(shell|mfe(-[a-z][a-z0-9]*)+)$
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
                      releaseId:
                        anyOf:
                          - type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          - type: 'null'
                      changes:
                        type: array
                        items:
                          type: object
                          properties:
                            app:
                              type: string
                              maxLength: 40
                              pattern: ^(shell|mfe(-[a-z][a-z0-9]*)+)$
                            from:
                              anyOf:
                                - type: string
                                  pattern: ^[0-9a-f]{12}$
                                - type: 'null'
                            to:
                              anyOf:
                                - type: string
                                  pattern: ^[0-9a-f]{12}$
                                - type: 'null'
                            isCanary:
                              type: boolean
                          required:
                            - app
                            - from
                            - to
                            - isCanary
                          additionalProperties: false
                      reinstated:
                        type: array
                        items:
                          type: string
                      deadEnds:
                        type: array
                        items:
                          type: string
                      warnings:
                        type: array
                        items:
                          type: string
                    required:
                      - releaseId
                      - changes
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /releases/abort:
    post:
      operationId: postReleasesAbort
      summary: Withdraw an app's canary, or every canary
      tags:
        - releases
      x-access: deployer
      security:
        - bearer: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                reason:
                  type: string
                  maxLength: 500
                dryRun:
                  type: boolean
                expectedChanges:
                  maxItems: 1000
                  type: array
                  items:
                    type: object
                    properties:
                      app:
                        type: string
                        maxLength: 40
                        pattern: ^(shell|mfe(-[a-z][a-z0-9]*)+)$
                      from:
                        anyOf:
                          - type: string
                            pattern: ^[0-9a-f]{12}$
                          - type: 'null'
                      to:
                        anyOf:
                          - type: string
                            pattern: ^[0-9a-f]{12}$
                          - type: 'null'
                      isCanary:
                        type: boolean
                    required:
                      - app
                      - from
                      - to
                      - isCanary
                app:
                  type: string
                  maxLength: 40
                  pattern: ^(shell|mfe(-[a-z][a-z0-9]*)+)$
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
                      releaseId:
                        anyOf:
                          - type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          - type: 'null'
                      changes:
                        type: array
                        items:
                          type: object
                          properties:
                            app:
                              type: string
                              maxLength: 40
                              pattern: ^(shell|mfe(-[a-z][a-z0-9]*)+)$
                            from:
                              anyOf:
                                - type: string
                                  pattern: ^[0-9a-f]{12}$
                                - type: 'null'
                            to:
                              anyOf:
                                - type: string
                                  pattern: ^[0-9a-f]{12}$
                                - type: 'null'
                            isCanary:
                              type: boolean
                          required:
                            - app
                            - from
                            - to
                            - isCanary
                          additionalProperties: false
                      reinstated:
                        type: array
                        items:
                          type: string
                      deadEnds:
                        type: array
                        items:
                          type: string
                      warnings:
                        type: array
                        items:
                          type: string
                    required:
                      - releaseId
                      - changes
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /releases/rollback:
    post:
      operationId: postReleasesRollback
      summary: Return one app to its previous version, or the whole set to an earlier release
      tags:
        - releases
      x-access: deployer
      security:
        - bearer: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                reason:
                  type: string
                  maxLength: 500
                dryRun:
                  type: boolean
                expectedChanges:
                  maxItems: 1000
                  type: array
                  items:
                    type: object
                    properties:
                      app:
                        type: string
                        maxLength: 40
                        pattern: ^(shell|mfe(-[a-z][a-z0-9]*)+)$
                      from:
                        anyOf:
                          - type: string
                            pattern: ^[0-9a-f]{12}$
                          - type: 'null'
                      to:
                        anyOf:
                          - type: string
                            pattern: ^[0-9a-f]{12}$
                          - type: 'null'
                      isCanary:
                        type: boolean
                    required:
                      - app
                      - from
                      - to
                      - isCanary
                app:
                  type: string
                  maxLength: 40
                  pattern: ^(shell|mfe(-[a-z][a-z0-9]*)+)$
                toReleaseId:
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
                      releaseId:
                        anyOf:
                          - type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          - type: 'null'
                      changes:
                        type: array
                        items:
                          type: object
                          properties:
                            app:
                              type: string
                              maxLength: 40
                              pattern: ^(shell|mfe(-[a-z][a-z0-9]*)+)$
                            from:
                              anyOf:
                                - type: string
                                  pattern: ^[0-9a-f]{12}$
                                - type: 'null'
                            to:
                              anyOf:
                                - type: string
                                  pattern: ^[0-9a-f]{12}$
                                - type: 'null'
                            isCanary:
                              type: boolean
                          required:
                            - app
                            - from
                            - to
                            - isCanary
                          additionalProperties: false
                      reinstated:
                        type: array
                        items:
                          type: string
                      deadEnds:
                        type: array
                        items:
                          type: string
                      warnings:
                        type: array
                        items:
                          type: string
                    required:
                      - releaseId
                      - changes
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /releases/retire:
    post:
      operationId: postReleasesRetire
      summary: Take an app off the site, and name what links to it. Rolling it back undoes this
      tags:
        - releases
      x-access: deployer
      security:
        - bearer: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                reason:
                  type: string
                  maxLength: 500
                dryRun:
                  type: boolean
                expectedChanges:
                  maxItems: 1000
                  type: array
                  items:
                    type: object
                    properties:
                      app:
                        type: string
                        maxLength: 40
                        pattern: ^(shell|mfe(-[a-z][a-z0-9]*)+)$
                      from:
                        anyOf:
                          - type: string
                            pattern: ^[0-9a-f]{12}$
                          - type: 'null'
                      to:
                        anyOf:
                          - type: string
                            pattern: ^[0-9a-f]{12}$
                          - type: 'null'
                      isCanary:
                        type: boolean
                    required:
                      - app
                      - from
                      - to
                      - isCanary
                app:
                  type: string
                  maxLength: 40
                  pattern: ^(shell|mfe(-[a-z][a-z0-9]*)+)$
              required:
                - app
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
                      releaseId:
                        anyOf:
                          - type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          - type: 'null'
                      changes:
                        type: array
                        items:
                          type: object
                          properties:
                            app:
                              type: string
                              maxLength: 40
                              pattern: ^(shell|mfe(-[a-z][a-z0-9]*)+)$
                            from:
                              anyOf:
                                - type: string
                                  pattern: ^[0-9a-f]{12}$
                                - type: 'null'
                            to:
                              anyOf:
                                - type: string
                                  pattern: ^[0-9a-f]{12}$
                                - type: 'null'
                            isCanary:
                              type: boolean
                          required:
                            - app
                            - from
                            - to
                            - isCanary
                          additionalProperties: false
                      reinstated:
                        type: array
                        items:
                          type: string
                      deadEnds:
                        type: array
                        items:
                          type: string
                      warnings:
                        type: array
                        items:
                          type: string
                    required:
                      - releaseId
                      - changes
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /releases/preview:
    post:
      operationId: postReleasesPreview
      summary: Make an expiring link that shows one or more versions inside the live site
      tags:
        - releases
      x-access: deployer
      security:
        - bearer: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                app:
                  type: string
                  maxLength: 40
                  pattern: ^(shell|mfe(-[a-z][a-z0-9]*)+)$
                version:
                  type: string
                  pattern: ^[0-9a-f]{12}$
                others:
                  maxItems: 7
                  type: array
                  items:
                    type: object
                    properties:
                      app:
                        type: string
                        maxLength: 40
                        pattern: ^(shell|mfe(-[a-z][a-z0-9]*)+)$
                      version:
                        type: string
                        pattern: ^[0-9a-f]{12}$
                    required:
                      - app
                      - version
                path:
                  type: string
                  maxLength: 1000
                minutes:
                  default: 60
                  type: integer
                  minimum: 1
                  maximum: 10080
              required:
                - app
                - version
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
  /releases/prune:
    post:
      operationId: postReleasesPrune
      summary: Remove versions that are not live, a fallback or recently served
      tags:
        - releases
      x-access: deployer
      security:
        - bearer: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                days:
                  default: 30
                  type: integer
                  minimum: 1
                  maximum: 3650
                dryRun:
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
                    type: array
                    items:
                      type: object
                      properties:
                        app:
                          type: string
                          maxLength: 40
                          pattern: ^(shell|mfe(-[a-z][a-z0-9]*)+)$
                        version:
                          type: string
                          pattern: ^[0-9a-f]{12}$
                      required:
                        - app
                        - version
                      additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /releases/status:
    get:
      operationId: getReleasesStatus
      summary: What is live, with load and error counts
      tags:
        - releases
      x-access: deployer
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
                      releaseId:
                        anyOf:
                          - type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          - type: 'null'
                      apps:
                        type: object
                        propertyNames:
                          type: string
                        additionalProperties:
                          type: object
                          properties:
                            version:
                              type: string
                              pattern: ^[0-9a-f]{12}$
                            loads:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            errors:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            commit:
                              type: string
                              pattern: ^[0-9a-f]{40,64}$
                            author:
                              type: string
                              maxLength: 200
                            isClean:
                              type: boolean
                            previous:
                              anyOf:
                                - type: string
                                  pattern: ^[0-9a-f]{12}$
                                - type: 'null'
                            canary:
                              anyOf:
                                - type: object
                                  properties:
                                    version:
                                      type: string
                                      pattern: ^[0-9a-f]{12}$
                                    loads:
                                      type: integer
                                      minimum: -9007199254740991
                                      maximum: 9007199254740991
                                    errors:
                                      type: integer
                                      minimum: -9007199254740991
                                      maximum: 9007199254740991
                                    commit:
                                      type: string
                                      pattern: ^[0-9a-f]{40,64}$
                                    author:
                                      type: string
                                      maxLength: 200
                                    isClean:
                                      type: boolean
                                    percent:
                                      type: number
                                    tenantId:
                                      type: integer
                                      minimum: -9007199254740991
                                      maximum: 9007199254740991
                                    otherTenantIds:
                                      type: array
                                      items:
                                        type: integer
                                        minimum: -9007199254740991
                                        maximum: 9007199254740991
                                  required:
                                    - version
                                    - loads
                                    - errors
                                  additionalProperties: false
                                - type: 'null'
                            published:
                              type: array
                              items:
                                type: object
                                properties:
                                  version:
                                    type: string
                                    pattern: ^[0-9a-f]{12}$
                                  loads:
                                    type: integer
                                    minimum: -9007199254740991
                                    maximum: 9007199254740991
                                  errors:
                                    type: integer
                                    minimum: -9007199254740991
                                    maximum: 9007199254740991
                                  commit:
                                    type: string
                                    pattern: ^[0-9a-f]{40,64}$
                                  author:
                                    type: string
                                    maxLength: 200
                                  isClean:
                                    type: boolean
                                  publishedAt:
                                    type: string
                                    format: date-time
                                    pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                                  publishedBy:
                                    type: string
                                required:
                                  - version
                                  - loads
                                  - errors
                                  - publishedAt
                                  - publishedBy
                                additionalProperties: false
                          required:
                            - version
                            - loads
                            - errors
                            - previous
                            - canary
                            - published
                          additionalProperties: false
                      retired:
                        type: array
                        items:
                          type: object
                          properties:
                            app:
                              type: string
                              maxLength: 40
                              pattern: ^(shell|mfe(-[a-z][a-z0-9]*)+)$
                            version:
                              type: string
                              pattern: ^[0-9a-f]{12}$
                          required:
                            - app
                            - version
                          additionalProperties: false
                    required:
                      - releaseId
                      - apps
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /releases/history:
    get:
      operationId: getReleasesHistory
      summary: Every release, newest first
      tags:
        - releases
      x-access: deployer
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
            default: 20
            type: integer
            minimum: 1
            maximum: 100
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
                      totalCount:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      list:
                        type: array
                        items:
                          type: object
                          properties:
                            id:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            action:
                              type: string
                              enum:
                                - release
                                - canary
                                - promote
                                - abort
                                - withdraw
                                - rollback
                            actor:
                              type: string
                            reason:
                              type:
                                - string
                                - 'null'
                            changes:
                              type: array
                              items:
                                type: object
                                properties:
                                  app:
                                    type: string
                                    maxLength: 40
                                    pattern: ^(shell|mfe(-[a-z][a-z0-9]*)+)$
                                  from:
                                    anyOf:
                                      - type: string
                                        pattern: ^[0-9a-f]{12}$
                                      - type: 'null'
                                  to:
                                    anyOf:
                                      - type: string
                                        pattern: ^[0-9a-f]{12}$
                                      - type: 'null'
                                  isCanary:
                                    type: boolean
                                required:
                                  - app
                                  - from
                                  - to
                                  - isCanary
                                additionalProperties: false
                            createdAt:
                              type: string
                              format: date-time
                              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                          required:
                            - id
                            - action
                            - actor
                            - reason
                            - changes
                            - createdAt
                          additionalProperties: false
                    required:
                      - totalCount
                      - list
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /releases/createToken:
    post:
      operationId: postReleasesCreateToken
      summary: Make a deploy token for the named apps. It is shown once
      tags:
        - releases
      x-access: deployer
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
                name:
                  type: string
                  minLength: 1
                  maxLength: 60
                apps:
                  minItems: 1
                  maxItems: 100
                  type: array
                  items:
                    type: string
                    maxLength: 40
                    pattern: ^(shell|mfe(-[a-z][a-z0-9]*)+)$
                serverCode:
                  type: boolean
              required:
                - name
                - apps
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
                      token:
                        type: string
                    required:
                      - token
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /releases/listTokens:
    get:
      operationId: getReleasesListTokens
      summary: The deploy tokens in use
      tags:
        - releases
      x-access: deployer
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
                        name:
                          type: string
                        apps:
                          type: array
                          items:
                            type: string
                        serverCode:
                          type: boolean
                        createdAt:
                          type: string
                          format: date-time
                          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                      required:
                        - name
                        - apps
                        - createdAt
                      additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /releases/revokeToken:
    post:
      operationId: postReleasesRevokeToken
      summary: Revoke a deploy token
      tags:
        - releases
      x-access: deployer
      security:
        - bearer: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  maxLength: 60
              required:
                - name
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
  /releases/packages:
    get:
      operationId: getReleasesPackages
      summary: What a remote's own repository installs, to match this site
      tags:
        - releases
      x-access: deployer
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
                      tarballs:
                        type: object
                        properties:
                          cli:
                            type: string
                            format: base64
                            contentEncoding: base64
                            pattern: ^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$
                          shared:
                            type: string
                            format: base64
                            contentEncoding: base64
                            pattern: ^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$
                        required:
                          - cli
                          - shared
                        additionalProperties: false
                      libraries:
                        type: object
                        propertyNames:
                          type: string
                        additionalProperties:
                          type: string
                      tools:
                        type: object
                        propertyNames:
                          type: string
                        additionalProperties:
                          type: string
                    required:
                      - tarballs
                      - libraries
                      - tools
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
