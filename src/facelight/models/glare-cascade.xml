<?xml version="1.0"?>
<opencv_storage><cascade type_id="opencv-cascade-classifier">
<stageType>BOOST</stageType><featureType>HAAR</featureType>
<height>24</height><width>24</width>
<featureParams><maxCatCount>0</maxCatCount></featureParams><stages>
<_><stageThreshold>-0.51622</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 39 6.798245e-01</internalNodes><leafValues>-0.83033 0.80939</leafValues></_>
<_><internalNodes>0 -1 2 4.057951e-01</internalNodes><leafValues>-0.84146 0.31421</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.15502</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 41 1.102001e+00</internalNodes><leafValues>-0.62465 0.78249</leafValues></_>
<_><internalNodes>0 -1 116 2.135588e-01</internalNodes><leafValues>-0.37062 0.40375</leafValues></_>
<_><internalNodes>0 -1 85 1.518929e+00</internalNodes><leafValues>-0.09595 0.66922</leafValues></_>
<_><internalNodes>0 -1 179 2.794452e-03</internalNodes><leafValues>-0.38002 0.15955</leafValues></_>
<_><internalNodes>0 -1 182 6.976941e-03</internalNodes><leafValues>-0.11777 0.24911</leafValues></_>
<_><internalNodes>0 -1 275 -7.953674e-04</internalNodes><leafValues>0.12875 -0.31837</leafValues></_>
<_><internalNodes>0 -1 11 1.102001e+00</internalNodes><leafValues>0.14896 -0.24849</leafValues></_>
<_><internalNodes>0 -1 223 7.229764e-01</internalNodes><leafValues>-0.32444 0.10448</leafValues></_>
<_><internalNodes>0 -1 240 3.175722e-02</internalNodes><leafValues>-0.12251 0.19003</leafValues></_>
<_><internalNodes>0 -1 64 -1.107020e-02</internalNodes><leafValues>0.60692 -0.03445</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.09437</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 292 1.164165e+00</internalNodes><leafValues>-0.58555 0.68684</leafValues></_>
<_><internalNodes>0 -1 85 1.506525e+00</internalNodes><leafValues>-0.13891 0.71795</leafValues></_>
<_><internalNodes>0 -1 7 2.722173e-02</internalNodes><leafValues>-0.16195 0.27489</leafValues></_>
<_><internalNodes>0 -1 342 7.618232e-02</internalNodes><leafValues>-0.39445 0.08754</leafValues></_>
<_><internalNodes>0 -1 287 8.563345e-03</internalNodes><leafValues>-0.29530 0.08948</leafValues></_>
<_><internalNodes>0 -1 292 1.810845e+00</internalNodes><leafValues>-0.02555 0.68355</leafValues></_>
<_><internalNodes>0 -1 50 1.164165e+00</internalNodes><leafValues>0.12354 -0.17816</leafValues></_>
<_><internalNodes>0 -1 264 -8.399332e-03</internalNodes><leafValues>0.09184 -0.31449</leafValues></_>
<_><internalNodes>0 -1 108 4.714665e-02</internalNodes><leafValues>-0.12359 0.16166</leafValues></_>
<_><internalNodes>0 -1 267 8.598449e-01</internalNodes><leafValues>-0.19658 0.07207</leafValues></_>
<_><internalNodes>0 -1 378 7.650496e-02</internalNodes><leafValues>-0.05794 0.27441</leafValues></_>
<_><internalNodes>0 -1 372 -6.272348e-03</internalNodes><leafValues>0.38747 -0.05005</leafValues></_>
<_><internalNodes>0 -1 229 9.386884e-02</internalNodes><leafValues>0.02747 -0.56209</leafValues></_>
<_><internalNodes>0 -1 155 -3.197700e-03</internalNodes><leafValues>0.32054 -0.04936</leafValues></_>
<_><internalNodes>0 -1 351 1.561496e-04</internalNodes><leafValues>0.07934 -0.18861</leafValues></_>
<_><internalNodes>0 -1 114 1.900112e-02</internalNodes><leafValues>-0.15185 0.09109</leafValues></_>
<_><internalNodes>0 -1 408 -8.383508e-02</internalNodes><leafValues>-0.38152 0.03015</leafValues></_>
<_><internalNodes>0 -1 68 -8.723369e-04</internalNodes><leafValues>-0.22975 0.06604</leafValues></_>
<_><internalNodes>0 -1 139 4.468844e-01</internalNodes><leafValues>0.02800 -0.44621</leafValues></_>
<_><internalNodes>0 -1 113 -1.409827e-03</internalNodes><leafValues>-0.17705 0.07917</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.11410</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 11 1.278522e+00</internalNodes><leafValues>-0.50783 0.70083</leafValues></_>
<_><internalNodes>0 -1 41 1.540323e+00</internalNodes><leafValues>-0.10319 0.65443</leafValues></_>
<_><internalNodes>0 -1 256 4.812721e-01</internalNodes><leafValues>-0.38515 0.14518</leafValues></_>
<_><internalNodes>0 -1 3 2.236523e-02</internalNodes><leafValues>-0.09995 0.22386</leafValues></_>
<_><internalNodes>0 -1 49 7.044605e-04</internalNodes><leafValues>-0.34118 0.08491</leafValues></_>
<_><internalNodes>0 -1 280 9.951695e-02</internalNodes><leafValues>0.03867 -0.46812</leafValues></_>
<_><internalNodes>0 -1 223 1.278522e+00</internalNodes><leafValues>0.10487 -0.19338</leafValues></_>
<_><internalNodes>0 -1 292 9.793199e-01</internalNodes><leafValues>-0.23926 0.11091</leafValues></_>
<_><internalNodes>0 -1 153 1.043576e+00</internalNodes><leafValues>0.02790 -0.59562</leafValues></_>
<_><internalNodes>0 -1 333 4.518657e-04</internalNodes><leafValues>0.06443 -0.23704</leafValues></_>
<_><internalNodes>0 -1 73 1.792679e-01</internalNodes><leafValues>-0.08383 0.16054</leafValues></_>
<_><internalNodes>0 -1 353 -7.685991e-04</internalNodes><leafValues>0.06043 -0.26175</leafValues></_>
<_><internalNodes>0 -1 307 1.278522e+00</internalNodes><leafValues>0.08221 -0.14663</leafValues></_>
<_><internalNodes>0 -1 96 2.170596e-03</internalNodes><leafValues>-0.18829 0.08220</leafValues></_>
<_><internalNodes>0 -1 176 5.137547e-03</internalNodes><leafValues>-0.03660 0.32183</leafValues></_>
<_><internalNodes>0 -1 6 1.634935e-03</internalNodes><leafValues>-0.10541 0.13929</leafValues></_>
<_><internalNodes>0 -1 222 -1.915115e-03</internalNodes><leafValues>-0.30855 0.05985</leafValues></_>
<_><internalNodes>0 -1 388 9.895914e-02</internalNodes><leafValues>-0.10758 0.11102</leafValues></_>
<_><internalNodes>0 -1 379 8.136499e-04</internalNodes><leafValues>0.03279 -0.34020</leafValues></_>
<_><internalNodes>0 -1 223 1.876926e+00</internalNodes><leafValues>-0.02004 0.53131</leafValues></_>
<_><internalNodes>0 -1 318 7.167701e-04</internalNodes><leafValues>0.07033 -0.14292</leafValues></_>
<_><internalNodes>0 -1 150 -5.019553e-04</internalNodes><leafValues>0.08128 -0.13158</leafValues></_>
<_><internalNodes>0 -1 190 -5.392075e-03</internalNodes><leafValues>-0.30329 0.04336</leafValues></_>
<_><internalNodes>0 -1 31 -8.513593e-03</internalNodes><leafValues>0.37311 -0.03001</leafValues></_>
<_><internalNodes>0 -1 194 3.384226e-01</internalNodes><leafValues>-0.06380 0.18388</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.07560</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 85 1.337247e+00</internalNodes><leafValues>-0.43738 0.65829</leafValues></_>
<_><internalNodes>0 -1 331 1.438205e+00</internalNodes><leafValues>-0.05681 0.66365</leafValues></_>
<_><internalNodes>0 -1 418 1.144831e-01</internalNodes><leafValues>-0.47278 0.07967</leafValues></_>
<_><internalNodes>0 -1 275 -7.504746e-04</internalNodes><leafValues>0.07182 -0.32034</leafValues></_>
<_><internalNodes>0 -1 104 1.920934e-01</internalNodes><leafValues>-0.14227 0.17506</leafValues></_>
<_><internalNodes>0 -1 88 -6.318510e-03</internalNodes><leafValues>-0.49398 0.04120</leafValues></_>
<_><internalNodes>0 -1 141 3.550502e-01</internalNodes><leafValues>-0.23632 0.06434</leafValues></_>
<_><internalNodes>0 -1 267 1.337247e+00</internalNodes><leafValues>0.08873 -0.17630</leafValues></_>
<_><internalNodes>0 -1 149 -1.123743e-02</internalNodes><leafValues>0.06322 -0.28525</leafValues></_>
<_><internalNodes>0 -1 163 -9.179097e-02</internalNodes><leafValues>0.14664 -0.10123</leafValues></_>
<_><internalNodes>0 -1 317 4.355042e-01</internalNodes><leafValues>-0.10562 0.11708</leafValues></_>
<_><internalNodes>0 -1 179 2.710614e-03</internalNodes><leafValues>-0.31320 0.06518</leafValues></_>
<_><internalNodes>0 -1 372 -1.598631e-02</internalNodes><leafValues>0.51234 -0.02907</leafValues></_>
<_><internalNodes>0 -1 243 -6.695624e-03</internalNodes><leafValues>-0.18746 0.05896</leafValues></_>
<_><internalNodes>0 -1 291 7.680069e-04</internalNodes><leafValues>0.06353 -0.18685</leafValues></_>
<_><internalNodes>0 -1 351 1.041782e-04</internalNodes><leafValues>0.07030 -0.15755</leafValues></_>
<_><internalNodes>0 -1 26 5.119653e-01</internalNodes><leafValues>0.02407 -0.42509</leafValues></_>
<_><internalNodes>0 -1 73 1.476540e-01</internalNodes><leafValues>-0.10057 0.10170</leafValues></_>
<_><internalNodes>0 -1 115 1.035027e-03</internalNodes><leafValues>0.23216 -0.05247</leafValues></_>
<_><internalNodes>0 -1 356 3.633988e-01</internalNodes><leafValues>0.04492 -0.25594</leafValues></_>
<_><internalNodes>0 -1 235 -3.537179e-02</internalNodes><leafValues>-0.34807 0.02917</leafValues></_>
<_><internalNodes>0 -1 399 2.569035e-04</internalNodes><leafValues>-0.14490 0.06618</leafValues></_>
<_><internalNodes>0 -1 407 8.620871e-04</internalNodes><leafValues>0.05288 -0.17401</leafValues></_>
<_><internalNodes>0 -1 215 1.834194e-04</internalNodes><leafValues>0.05843 -0.18820</leafValues></_>
<_><internalNodes>0 -1 172 5.022338e-01</internalNodes><leafValues>-0.21599 0.04820</leafValues></_>
<_><internalNodes>0 -1 380 -5.851215e-04</internalNodes><leafValues>-0.17746 0.06011</leafValues></_>
<_><internalNodes>0 -1 271 -3.641510e-02</internalNodes><leafValues>-0.29026 0.02917</leafValues></_>
<_><internalNodes>0 -1 366 5.518317e-03</internalNodes><leafValues>0.03309 -0.29676</leafValues></_>
<_><internalNodes>0 -1 336 -2.852771e-03</internalNodes><leafValues>-0.12745 0.06648</leafValues></_>
<_><internalNodes>0 -1 369 -8.211219e-03</internalNodes><leafValues>0.27990 -0.03222</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.04836</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 405 1.407254e+00</internalNodes><leafValues>-0.42156 0.72463</leafValues></_>
<_><internalNodes>0 -1 288 9.542872e-01</internalNodes><leafValues>-0.29194 0.24517</leafValues></_>
<_><internalNodes>0 -1 223 1.716006e+00</internalNodes><leafValues>-0.06544 0.61255</leafValues></_>
<_><internalNodes>0 -1 322 1.006751e+00</internalNodes><leafValues>0.04075 -0.59854</leafValues></_>
<_><internalNodes>0 -1 246 4.971721e-02</internalNodes><leafValues>-0.30208 0.06259</leafValues></_>
<_><internalNodes>0 -1 7 4.777987e-02</internalNodes><leafValues>-0.07717 0.21312</leafValues></_>
<_><internalNodes>0 -1 122 1.308167e-04</internalNodes><leafValues>-0.22236 0.08945</leafValues></_>
<_><internalNodes>0 -1 11 1.407254e+00</internalNodes><leafValues>0.09299 -0.22298</leafValues></_>
<_><internalNodes>0 -1 274 7.610313e-04</internalNodes><leafValues>0.04876 -0.33520</leafValues></_>
<_><internalNodes>0 -1 70 8.441104e-01</internalNodes><leafValues>-0.09459 0.17083</leafValues></_>
<_><internalNodes>0 -1 143 6.046297e-04</internalNodes><leafValues>0.07792 -0.18473</leafValues></_>
<_><internalNodes>0 -1 309 7.234552e-04</internalNodes><leafValues>0.06064 -0.22132</leafValues></_>
<_><internalNodes>0 -1 33 3.373189e-03</internalNodes><leafValues>-0.15564 0.07923</leafValues></_>
<_><internalNodes>0 -1 268 3.127555e-02</internalNodes><leafValues>-0.09289 0.13832</leafValues></_>
<_><internalNodes>0 -1 30 6.231091e-01</internalNodes><leafValues>0.03353 -0.36615</leafValues></_>
<_><internalNodes>0 -1 386 -7.904818e-04</internalNodes><leafValues>-0.22336 0.05368</leafValues></_>
<_><internalNodes>0 -1 236 1.347274e-02</internalNodes><leafValues>-0.15939 0.07344</leafValues></_>
<_><internalNodes>0 -1 229 7.448584e-02</internalNodes><leafValues>0.02826 -0.32186</leafValues></_>
<_><internalNodes>0 -1 315 7.092776e-02</internalNodes><leafValues>-0.15337 0.07287</leafValues></_>
<_><internalNodes>0 -1 219 4.932721e-04</internalNodes><leafValues>-0.17175 0.05952</leafValues></_>
<_><internalNodes>0 -1 230 -4.979186e-04</internalNodes><leafValues>0.38862 -0.03572</leafValues></_>
<_><internalNodes>0 -1 182 1.113804e-02</internalNodes><leafValues>-0.05312 0.15717</leafValues></_>
<_><internalNodes>0 -1 8 -1.602420e-02</internalNodes><leafValues>-0.20978 0.04779</leafValues></_>
<_><internalNodes>0 -1 298 6.364195e-03</internalNodes><leafValues>0.02099 -0.45027</leafValues></_>
<_><internalNodes>0 -1 106 -1.954124e-02</internalNodes><leafValues>-0.29705 0.03249</leafValues></_>
<_><internalNodes>0 -1 272 -8.567799e-04</internalNodes><leafValues>-0.15775 0.05687</leafValues></_>
<_><internalNodes>0 -1 174 6.756981e-02</internalNodes><leafValues>0.03299 -0.24299</leafValues></_>
<_><internalNodes>0 -1 306 -3.797576e-03</internalNodes><leafValues>0.26794 -0.03690</leafValues></_>
<_><internalNodes>0 -1 102 1.151258e-01</internalNodes><leafValues>-0.12750 0.06849</leafValues></_>
<_><internalNodes>0 -1 389 2.875276e-04</internalNodes><leafValues>-0.25659 0.04395</leafValues></_>
<_><internalNodes>0 -1 20 -8.957665e-03</internalNodes><leafValues>0.31502 -0.02885</leafValues></_>
<_><internalNodes>0 -1 333 -7.626683e-03</internalNodes><leafValues>-0.29422 0.02605</leafValues></_>
<_><internalNodes>0 -1 130 -1.697241e-02</internalNodes><leafValues>-0.47402 0.01862</leafValues></_>
<_><internalNodes>0 -1 426 5.019810e-04</internalNodes><leafValues>0.08927 -0.08371</leafValues></_>
<_><internalNodes>0 -1 320 3.938978e-04</internalNodes><leafValues>0.07021 -0.11886</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.99844</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 41 1.427047e+00</internalNodes><leafValues>-0.40398 0.64595</leafValues></_>
<_><internalNodes>0 -1 267 1.750175e+00</internalNodes><leafValues>-0.05158 0.67880</leafValues></_>
<_><internalNodes>0 -1 418 2.206589e-01</internalNodes><leafValues>-0.24848 0.13343</leafValues></_>
<_><internalNodes>0 -1 7 4.586416e-02</internalNodes><leafValues>-0.10494 0.26233</leafValues></_>
<_><internalNodes>0 -1 27 8.310392e-03</internalNodes><leafValues>-0.21085 0.07431</leafValues></_>
<_><internalNodes>0 -1 266 -1.646846e-02</internalNodes><leafValues>0.04941 -0.30293</leafValues></_>
<_><internalNodes>0 -1 179 2.772444e-03</internalNodes><leafValues>-0.30388 0.04150</leafValues></_>
<_><internalNodes>0 -1 303 3.435230e-05</internalNodes><leafValues>0.13505 -0.08891</leafValues></_>
<_><internalNodes>0 -1 412 -3.855482e-02</internalNodes><leafValues>-0.20630 0.06741</leafValues></_>
<_><internalNodes>0 -1 210 -1.326594e-01</internalNodes><leafValues>-0.14000 0.08444</leafValues></_>
<_><internalNodes>0 -1 418 8.223736e-02</internalNodes><leafValues>-0.54629 0.01969</leafValues></_>
<_><internalNodes>0 -1 220 4.763010e-02</internalNodes><leafValues>0.02084 -0.52854</leafValues></_>
<_><internalNodes>0 -1 294 -2.135248e-03</internalNodes><leafValues>0.30210 -0.03998</leafValues></_>
<_><internalNodes>0 -1 386 4.469032e-04</internalNodes><leafValues>0.05262 -0.22818</leafValues></_>
<_><internalNodes>0 -1 404 -1.927510e-03</internalNodes><leafValues>-0.22680 0.04180</leafValues></_>
<_><internalNodes>0 -1 258 -1.233094e-02</internalNodes><leafValues>0.04628 -0.22400</leafValues></_>
<_><internalNodes>0 -1 357 -1.307041e-05</internalNodes><leafValues>0.11132 -0.08683</leafValues></_>
<_><internalNodes>0 -1 381 4.397210e-01</internalNodes><leafValues>0.01465 -0.50777</leafValues></_>
<_><internalNodes>0 -1 247 -2.614584e-02</internalNodes><leafValues>-0.27046 0.03862</leafValues></_>
<_><internalNodes>0 -1 19 -3.328040e-02</internalNodes><leafValues>0.61402 -0.01728</leafValues></_>
<_><internalNodes>0 -1 69 3.203124e-03</internalNodes><leafValues>0.07689 -0.11953</leafValues></_>
<_><internalNodes>0 -1 183 7.079805e-01</internalNodes><leafValues>-0.17730 0.05237</leafValues></_>
<_><internalNodes>0 -1 145 1.427047e+00</internalNodes><leafValues>0.07759 -0.16255</leafValues></_>
<_><internalNodes>0 -1 409 -2.180500e-02</internalNodes><leafValues>0.08899 -0.11238</leafValues></_>
<_><internalNodes>0 -1 254 6.295102e-01</internalNodes><leafValues>-0.08999 0.11200</leafValues></_>
<_><internalNodes>0 -1 351 1.576827e-04</internalNodes><leafValues>0.05038 -0.15684</leafValues></_>
<_><internalNodes>0 -1 362 -9.671058e-03</internalNodes><leafValues>-0.21163 0.04004</leafValues></_>
<_><internalNodes>0 -1 273 1.804564e-01</internalNodes><leafValues>-0.03572 0.28668</leafValues></_>
<_><internalNodes>0 -1 231 -5.322625e-02</internalNodes><leafValues>-0.33056 0.02394</leafValues></_>
<_><internalNodes>0 -1 136 1.154467e-01</internalNodes><leafValues>-0.01784 0.38417</leafValues></_>
<_><internalNodes>0 -1 346 1.093067e-03</internalNodes><leafValues>-0.15288 0.04846</leafValues></_>
<_><internalNodes>0 -1 187 -1.171436e-03</internalNodes><leafValues>0.09086 -0.09717</leafValues></_>
<_><internalNodes>0 -1 107 -4.271712e-03</internalNodes><leafValues>-0.13136 0.06049</leafValues></_>
<_><internalNodes>0 -1 148 2.778934e-03</internalNodes><leafValues>0.02892 -0.26059</leafValues></_>
<_><internalNodes>0 -1 242 1.327437e+00</internalNodes><leafValues>0.01089 -0.66422</leafValues></_>
<_><internalNodes>0 -1 404 3.248370e-03</internalNodes><leafValues>0.02057 -0.33881</leafValues></_>
<_><internalNodes>0 -1 38 4.325424e-01</internalNodes><leafValues>0.01863 -0.38866</leafValues></_>
<_><internalNodes>0 -1 140 -1.967263e-02</internalNodes><leafValues>-0.18762 0.04758</leafValues></_>
<_><internalNodes>0 -1 10 -7.515987e-04</internalNodes><leafValues>0.14173 -0.05952</leafValues></_>
<_><internalNodes>0 -1 93 1.398716e-02</internalNodes><leafValues>-0.24705 0.03281</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.99938</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 11 1.429845e+00</internalNodes><leafValues>-0.39438 0.56257</leafValues></_>
<_><internalNodes>0 -1 39 1.435727e+00</internalNodes><leafValues>-0.07133 0.49208</leafValues></_>
<_><internalNodes>0 -1 285 -1.853663e-03</internalNodes><leafValues>0.08726 -0.27081</leafValues></_>
<_><internalNodes>0 -1 364 8.602136e-02</internalNodes><leafValues>-0.24468 0.08160</leafValues></_>
<_><internalNodes>0 -1 250 -4.771251e-02</internalNodes><leafValues>-0.43188 0.03593</leafValues></_>
<_><internalNodes>0 -1 226 5.268593e-02</internalNodes><leafValues>-0.34609 0.06464</leafValues></_>
<_><internalNodes>0 -1 252 -1.578708e-02</internalNodes><leafValues>-0.33278 0.03730</leafValues></_>
<_><internalNodes>0 -1 112 -2.610499e-02</internalNodes><leafValues>0.24324 -0.04863</leafValues></_>
<_><internalNodes>0 -1 330 4.018490e-04</internalNodes><leafValues>0.07745 -0.17098</leafValues></_>
<_><internalNodes>0 -1 74 -3.168469e-02</internalNodes><leafValues>-0.60330 0.01533</leafValues></_>
<_><internalNodes>0 -1 160 -5.767831e-03</internalNodes><leafValues>-0.20716 0.04707</leafValues></_>
<_><internalNodes>0 -1 284 1.295513e-04</internalNodes><leafValues>0.05570 -0.18339</leafValues></_>
<_><internalNodes>0 -1 4 2.923163e-02</internalNodes><leafValues>-0.32205 0.03690</leafValues></_>
<_><internalNodes>0 -1 148 2.122258e-04</internalNodes><leafValues>0.06423 -0.18525</leafValues></_>
<_><internalNodes>0 -1 289 4.564700e-01</internalNodes><leafValues>-0.02722 0.37970</leafValues></_>
<_><internalNodes>0 -1 261 -3.495632e-04</internalNodes><leafValues>0.10929 -0.08953</leafValues></_>
<_><internalNodes>0 -1 280 1.148329e-01</internalNodes><leafValues>0.02031 -0.46350</leafValues></_>
<_><internalNodes>0 -1 340 -1.679348e-02</internalNodes><leafValues>-0.20955 0.04499</leafValues></_>
<_><internalNodes>0 -1 392 -3.507786e-03</internalNodes><leafValues>0.39321 -0.02804</leafValues></_>
<_><internalNodes>0 -1 78 1.589995e-04</internalNodes><leafValues>0.05479 -0.18819</leafValues></_>
<_><internalNodes>0 -1 238 1.410148e-02</internalNodes><leafValues>-0.07466 0.14706</leafValues></_>
<_><internalNodes>0 -1 359 3.564978e-01</internalNodes><leafValues>0.01538 -0.66470</leafValues></_>
<_><internalNodes>0 -1 210 5.304328e-03</internalNodes><leafValues>0.03805 -0.35376</leafValues></_>
<_><internalNodes>0 -1 159 -1.230867e-01</internalNodes><leafValues>-0.28112 0.02882</leafValues></_>
<_><internalNodes>0 -1 41 1.429845e+00</internalNodes><leafValues>0.06840 -0.12620</leafValues></_>
<_><internalNodes>0 -1 218 7.761943e-01</internalNodes><leafValues>-0.20803 0.07851</leafValues></_>
<_><internalNodes>0 -1 344 -4.167565e-04</internalNodes><leafValues>-0.14718 0.04404</leafValues></_>
<_><internalNodes>0 -1 282 -5.376177e-03</internalNodes><leafValues>0.42804 -0.02568</leafValues></_>
<_><internalNodes>0 -1 302 1.131654e-01</internalNodes><leafValues>-0.08252 0.10751</leafValues></_>
<_><internalNodes>0 -1 37 -2.879175e-03</internalNodes><leafValues>0.05437 -0.15555</leafValues></_>
<_><internalNodes>0 -1 225 6.043632e-03</internalNodes><leafValues>-0.17997 0.04357</leafValues></_>
<_><internalNodes>0 -1 299 5.939241e-02</internalNodes><leafValues>0.03754 -0.20015</leafValues></_>
<_><internalNodes>0 -1 164 8.538512e-01</internalNodes><leafValues>0.01868 -0.37402</leafValues></_>
<_><internalNodes>0 -1 278 1.019308e-03</internalNodes><leafValues>-0.11276 0.06198</leafValues></_>
<_><internalNodes>0 -1 214 7.112739e-04</internalNodes><leafValues>0.05959 -0.13731</leafValues></_>
<_><internalNodes>0 -1 281 8.637720e-02</internalNodes><leafValues>0.02667 -0.25210</leafValues></_>
<_><internalNodes>0 -1 84 -3.162167e-03</internalNodes><leafValues>0.05028 -0.13652</leafValues></_>
<_><internalNodes>0 -1 45 -9.311197e-02</internalNodes><leafValues>-0.13131 0.06102</leafValues></_>
<_><internalNodes>0 -1 23 -2.347514e-03</internalNodes><leafValues>-0.22083 0.03368</leafValues></_>
<_><internalNodes>0 -1 217 -4.858697e-03</internalNodes><leafValues>0.12187 -0.05364</leafValues></_>
<_><internalNodes>0 -1 259 -3.722334e-01</internalNodes><leafValues>-0.47005 0.01470</leafValues></_>
<_><internalNodes>0 -1 390 7.863670e-04</internalNodes><leafValues>0.04681 -0.14799</leafValues></_>
<_><internalNodes>0 -1 0 -3.737432e-05</internalNodes><leafValues>-0.10796 0.06825</leafValues></_>
<_><internalNodes>0 -1 286 -2.515626e-02</internalNodes><leafValues>0.46784 -0.01601</leafValues></_>
<_><internalNodes>0 -1 158 1.251419e-03</internalNodes><leafValues>0.04402 -0.15105</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.95779</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 11 1.519333e+00</internalNodes><leafValues>-0.35366 0.63595</leafValues></_>
<_><internalNodes>0 -1 292 1.779637e+00</internalNodes><leafValues>-0.04909 0.63279</leafValues></_>
<_><internalNodes>0 -1 43 3.285445e-01</internalNodes><leafValues>-0.17592 0.13952</leafValues></_>
<_><internalNodes>0 -1 157 8.996293e-01</internalNodes><leafValues>-0.20245 0.07239</leafValues></_>
<_><internalNodes>0 -1 197 2.012948e-03</internalNodes><leafValues>-0.07618 0.24188</leafValues></_>
<_><internalNodes>0 -1 120 -4.535941e-02</internalNodes><leafValues>-0.26592 0.04787</leafValues></_>
<_><internalNodes>0 -1 233 5.391693e-03</internalNodes><leafValues>-0.27609 0.04195</leafValues></_>
<_><internalNodes>0 -1 199 -4.327183e-03</internalNodes><leafValues>0.08001 -0.15448</leafValues></_>
<_><internalNodes>0 -1 274 -2.645040e-03</internalNodes><leafValues>-0.31430 0.04549</leafValues></_>
<_><internalNodes>0 -1 138 1.519333e+00</internalNodes><leafValues>0.06888 -0.16930</leafValues></_>
<_><internalNodes>0 -1 360 6.199747e-01</internalNodes><leafValues>-0.16460 0.07068</leafValues></_>
<_><internalNodes>0 -1 319 -2.093590e-04</internalNodes><leafValues>0.06571 -0.16852</leafValues></_>
<_><internalNodes>0 -1 302 1.014988e-01</internalNodes><leafValues>-0.10510 0.09296</leafValues></_>
<_><internalNodes>0 -1 392 -5.740420e-03</internalNodes><leafValues>0.42755 -0.02874</leafValues></_>
<_><internalNodes>0 -1 358 3.833580e-03</internalNodes><leafValues>-0.16559 0.06825</leafValues></_>
<_><internalNodes>0 -1 346 2.996808e-02</internalNodes><leafValues>0.02079 -0.42449</leafValues></_>
<_><internalNodes>0 -1 403 -5.244104e-03</internalNodes><leafValues>-0.21476 0.03908</leafValues></_>
<_><internalNodes>0 -1 323 7.437959e-04</internalNodes><leafValues>0.07505 -0.12914</leafValues></_>
<_><internalNodes>0 -1 248 -8.278426e-03</internalNodes><leafValues>0.09640 -0.09020</leafValues></_>
<_><internalNodes>0 -1 204 -3.412408e-01</internalNodes><leafValues>0.59508 -0.01632</leafValues></_>
<_><internalNodes>0 -1 118 4.477073e-04</internalNodes><leafValues>0.07033 -0.12031</leafValues></_>
<_><internalNodes>0 -1 47 -5.375157e-03</internalNodes><leafValues>-0.36614 0.03012</leafValues></_>
<_><internalNodes>0 -1 367 -9.952720e-04</internalNodes><leafValues>-0.19541 0.04020</leafValues></_>
<_><internalNodes>0 -1 87 1.255763e-01</internalNodes><leafValues>0.01671 -0.57135</leafValues></_>
<_><internalNodes>0 -1 29 1.516209e-02</internalNodes><leafValues>0.02044 -0.37264</leafValues></_>
<_><internalNodes>0 -1 97 6.521767e-03</internalNodes><leafValues>-0.29612 0.02427</leafValues></_>
<_><internalNodes>0 -1 207 -2.335667e-03</internalNodes><leafValues>-0.19186 0.04004</leafValues></_>
<_><internalNodes>0 -1 182 1.106048e-02</internalNodes><leafValues>-0.05648 0.14328</leafValues></_>
<_><internalNodes>0 -1 22 2.241569e-01</internalNodes><leafValues>0.01395 -0.48931</leafValues></_>
<_><internalNodes>0 -1 300 1.591980e-03</internalNodes><leafValues>-0.11131 0.08469</leafValues></_>
<_><internalNodes>0 -1 357 -2.109457e-05</internalNodes><leafValues>0.11305 -0.08949</leafValues></_>
<_><internalNodes>0 -1 386 3.438350e-04</internalNodes><leafValues>0.04600 -0.18298</leafValues></_>
<_><internalNodes>0 -1 401 7.764220e-03</internalNodes><leafValues>0.01980 -0.34314</leafValues></_>
<_><internalNodes>0 -1 35 1.257301e-02</internalNodes><leafValues>0.02760 -0.28269</leafValues></_>
<_><internalNodes>0 -1 286 -3.021427e-02</internalNodes><leafValues>0.54765 -0.01576</leafValues></_>
<_><internalNodes>0 -1 36 3.521913e-02</internalNodes><leafValues>0.02450 -0.27950</leafValues></_>
<_><internalNodes>0 -1 147 -1.048235e-03</internalNodes><leafValues>0.03295 -0.20678</leafValues></_>
<_><internalNodes>0 -1 280 2.223791e-02</internalNodes><leafValues>-0.10645 0.11107</leafValues></_>
<_><internalNodes>0 -1 406 2.320461e-03</internalNodes><leafValues>-0.09234 0.08295</leafValues></_>
<_><internalNodes>0 -1 195 -5.782763e-03</internalNodes><leafValues>0.32943 -0.01895</leafValues></_>
<_><internalNodes>0 -1 34 -8.812512e-03</internalNodes><leafValues>-0.27366 0.02992</leafValues></_>
<_><internalNodes>0 -1 65 -9.997867e-04</internalNodes><leafValues>0.18327 -0.03612</leafValues></_>
<_><internalNodes>0 -1 213 1.565103e-01</internalNodes><leafValues>-0.31349 0.02234</leafValues></_>
<_><internalNodes>0 -1 260 -4.270529e-02</internalNodes><leafValues>0.49289 -0.01423</leafValues></_>
<_><internalNodes>0 -1 137 7.964425e-01</internalNodes><leafValues>0.01003 -0.91757</leafValues></_>
<_><internalNodes>0 -1 216 -4.563946e-01</internalNodes><leafValues>0.65082 -0.01369</leafValues></_>
<_><internalNodes>0 -1 357 -1.184972e-04</internalNodes><leafValues>-0.13736 0.05533</leafValues></_>
<_><internalNodes>0 -1 340 7.176324e-02</internalNodes><leafValues>0.02732 -0.23111</leafValues></_>
<_><internalNodes>0 -1 380 -2.986236e-04</internalNodes><leafValues>-0.11280 0.05018</leafValues></_>
<_><internalNodes>0 -1 321 9.904538e-05</internalNodes><leafValues>0.04595 -0.14551</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.92851</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 175 1.509821e+00</internalNodes><leafValues>-0.35239 0.55109</leafValues></_>
<_><internalNodes>0 -1 292 1.861333e+00</internalNodes><leafValues>-0.04941 0.68423</leafValues></_>
<_><internalNodes>0 -1 154 5.710122e-01</internalNodes><leafValues>-0.16930 0.11572</leafValues></_>
<_><internalNodes>0 -1 48 -6.794685e-02</internalNodes><leafValues>-0.47705 0.04636</leafValues></_>
<_><internalNodes>0 -1 366 -4.954351e-05</internalNodes><leafValues>-0.26539 0.07060</leafValues></_>
<_><internalNodes>0 -1 374 -6.414451e-02</internalNodes><leafValues>-0.38739 0.03200</leafValues></_>
<_><internalNodes>0 -1 169 6.714123e-02</internalNodes><leafValues>-0.19423 0.05655</leafValues></_>
<_><internalNodes>0 -1 146 -5.714729e-02</internalNodes><leafValues>0.14256 -0.08052</leafValues></_>
<_><internalNodes>0 -1 319 -1.023971e-02</internalNodes><leafValues>-0.44015 0.02770</leafValues></_>
<_><internalNodes>0 -1 86 2.958580e-03</internalNodes><leafValues>-0.12699 0.07848</leafValues></_>
<_><internalNodes>0 -1 142 2.455274e-01</internalNodes><leafValues>-0.07520 0.14763</leafValues></_>
<_><internalNodes>0 -1 111 -6.639562e-05</internalNodes><leafValues>0.05622 -0.20185</leafValues></_>
<_><internalNodes>0 -1 85 1.509821e+00</internalNodes><leafValues>0.07744 -0.15509</leafValues></_>
<_><internalNodes>0 -1 337 8.351410e-01</internalNodes><leafValues>-0.13213 0.09712</leafValues></_>
<_><internalNodes>0 -1 193 3.011256e-01</internalNodes><leafValues>-0.02155 0.36697</leafValues></_>
<_><internalNodes>0 -1 59 1.198468e-03</internalNodes><leafValues>0.03736 -0.23853</leafValues></_>
<_><internalNodes>0 -1 391 -1.965171e-03</internalNodes><leafValues>0.16135 -0.05352</leafValues></_>
<_><internalNodes>0 -1 427 2.926466e-03</internalNodes><leafValues>-0.17557 0.05529</leafValues></_>
<_><internalNodes>0 -1 179 3.232206e-03</internalNodes><leafValues>-0.25706 0.03250</leafValues></_>
<_><internalNodes>0 -1 133 9.809700e-05</internalNodes><leafValues>0.06467 -0.13136</leafValues></_>
<_><internalNodes>0 -1 54 -1.040154e-03</internalNodes><leafValues>-0.15620 0.05288</leafValues></_>
<_><internalNodes>0 -1 98 2.505723e-02</internalNodes><leafValues>0.01809 -0.43133</leafValues></_>
<_><internalNodes>0 -1 6 2.697619e-03</internalNodes><leafValues>-0.07395 0.11011</leafValues></_>
<_><internalNodes>0 -1 351 1.305059e-04</internalNodes><leafValues>0.05559 -0.14288</leafValues></_>
<_><internalNodes>0 -1 310 -1.950543e-02</internalNodes><leafValues>0.04662 -0.16754</leafValues></_>
<_><internalNodes>0 -1 398 2.846009e-01</internalNodes><leafValues>0.01586 -0.48032</leafValues></_>
<_><internalNodes>0 -1 269 1.376120e-04</internalNodes><leafValues>0.13198 -0.06074</leafValues></_>
<_><internalNodes>0 -1 239 9.168039e-03</internalNodes><leafValues>-0.06680 0.16343</leafValues></_>
<_><internalNodes>0 -1 211 -3.009966e-03</internalNodes><leafValues>-0.27345 0.02746</leafValues></_>
<_><internalNodes>0 -1 62 2.030903e-02</internalNodes><leafValues>-0.07006 0.11090</leafValues></_>
<_><internalNodes>0 -1 262 1.941646e-02</internalNodes><leafValues>-0.15296 0.05048</leafValues></_>
<_><internalNodes>0 -1 42 3.816005e-01</internalNodes><leafValues>0.02038 -0.40028</leafValues></_>
<_><internalNodes>0 -1 95 8.505241e-02</internalNodes><leafValues>0.02128 -0.36695</leafValues></_>
<_><internalNodes>0 -1 72 6.047731e-02</internalNodes><leafValues>0.01025 -0.56557</leafValues></_>
<_><internalNodes>0 -1 282 -5.798715e-03</internalNodes><leafValues>0.39856 -0.02031</leafValues></_>
<_><internalNodes>0 -1 100 4.633134e-01</internalNodes><leafValues>-0.03356 0.18161</leafValues></_>
<_><internalNodes>0 -1 5 5.715789e-04</internalNodes><leafValues>0.07316 -0.08522</leafValues></_>
<_><internalNodes>0 -1 283 8.704637e-03</internalNodes><leafValues>-0.17279 0.03202</leafValues></_>
<_><internalNodes>0 -1 110 -1.227684e-02</internalNodes><leafValues>-0.14245 0.05656</leafValues></_>
<_><internalNodes>0 -1 18 -2.450780e-03</internalNodes><leafValues>0.22085 -0.03267</leafValues></_>
<_><internalNodes>0 -1 387 -1.720403e-02</internalNodes><leafValues>-0.15295 0.03704</leafValues></_>
<_><internalNodes>0 -1 209 1.927923e-02</internalNodes><leafValues>0.03556 -0.16023</leafValues></_>
<_><internalNodes>0 -1 394 1.045003e-02</internalNodes><leafValues>-0.23549 0.02666</leafValues></_>
<_><internalNodes>0 -1 125 1.238968e-03</internalNodes><leafValues>-0.10106 0.05651</leafValues></_>
<_><internalNodes>0 -1 145 1.509821e+00</internalNodes><leafValues>0.06291 -0.12944</leafValues></_>
<_><internalNodes>0 -1 403 -1.023643e-02</internalNodes><leafValues>-0.27167 0.02499</leafValues></_>
<_><internalNodes>0 -1 361 6.913008e-02</internalNodes><leafValues>0.02215 -0.25393</leafValues></_>
<_><internalNodes>0 -1 224 7.050466e-03</internalNodes><leafValues>-0.03697 0.16113</leafValues></_>
<_><internalNodes>0 -1 148 2.880141e-04</internalNodes><leafValues>0.04268 -0.14281</leafValues></_>
<_><internalNodes>0 -1 185 -1.942385e-03</internalNodes><leafValues>0.03939 -0.15602</leafValues></_>
<_><internalNodes>0 -1 396 -1.140944e-01</internalNodes><leafValues>-0.30101 0.01960</leafValues></_>
<_><internalNodes>0 -1 40 7.561019e-02</internalNodes><leafValues>0.00806 -0.67233</leafValues></_>
<_><internalNodes>0 -1 180 7.553910e-02</internalNodes><leafValues>0.01527 -0.32278</leafValues></_>
<_><internalNodes>0 -1 244 3.297357e-04</internalNodes><leafValues>0.05471 -0.11246</leafValues></_>
<_><internalNodes>0 -1 105 2.842276e-02</internalNodes><leafValues>-0.01662 0.29948</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.99662</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 85 1.591894e+00</internalNodes><leafValues>-0.27753 0.58008</leafValues></_>
<_><internalNodes>0 -1 331 1.045722e+00</internalNodes><leafValues>-0.27772 0.13675</leafValues></_>
<_><internalNodes>0 -1 39 1.660959e+00</internalNodes><leafValues>-0.03728 0.56449</leafValues></_>
<_><internalNodes>0 -1 82 -2.238557e-02</internalNodes><leafValues>-0.27076 0.06119</leafValues></_>
<_><internalNodes>0 -1 7 3.648034e-02</internalNodes><leafValues>-0.10871 0.13356</leafValues></_>
<_><internalNodes>0 -1 27 6.633842e-03</internalNodes><leafValues>-0.25334 0.06070</leafValues></_>
<_><internalNodes>0 -1 373 5.305407e-03</internalNodes><leafValues>0.03907 -0.31171</leafValues></_>
<_><internalNodes>0 -1 274 1.588522e-03</internalNodes><leafValues>0.02755 -0.47301</leafValues></_>
<_><internalNodes>0 -1 366 7.956002e-03</internalNodes><leafValues>0.02061 -0.56450</leafValues></_>
<_><internalNodes>0 -1 296 -1.787812e-03</internalNodes><leafValues>-0.17590 0.04944</leafValues></_>
<_><internalNodes>0 -1 160 3.017064e-02</internalNodes><leafValues>0.03890 -0.40057</leafValues></_>
<_><internalNodes>0 -1 149 -1.168993e-02</internalNodes><leafValues>0.03263 -0.32415</leafValues></_>
<_><internalNodes>0 -1 393 -4.228767e-03</internalNodes><leafValues>-0.28988 0.03443</leafValues></_>
<_><internalNodes>0 -1 234 -5.200652e-03</internalNodes><leafValues>-0.21424 0.04744</leafValues></_>
<_><internalNodes>0 -1 383 -5.335233e-03</internalNodes><leafValues>-0.24513 0.03477</leafValues></_>
<_><internalNodes>0 -1 419 1.970134e-01</internalNodes><leafValues>-0.10358 0.07249</leafValues></_>
<_><internalNodes>0 -1 2 1.591898e+00</internalNodes><leafValues>0.06001 -0.16635</leafValues></_>
<_><internalNodes>0 -1 96 1.885306e-03</internalNodes><leafValues>-0.18072 0.04816</leafValues></_>
<_><internalNodes>0 -1 230 -2.608953e-03</internalNodes><leafValues>0.48327 -0.01778</leafValues></_>
<_><internalNodes>0 -1 365 4.323651e-01</internalNodes><leafValues>-0.07246 0.12371</leafValues></_>
<_><internalNodes>0 -1 179 5.690369e-03</internalNodes><leafValues>-0.18718 0.04835</leafValues></_>
<_><internalNodes>0 -1 232 -1.049970e-02</internalNodes><leafValues>-0.17988 0.04701</leafValues></_>
<_><internalNodes>0 -1 148 -7.696676e-04</internalNodes><leafValues>0.06380 -0.12053</leafValues></_>
<_><internalNodes>0 -1 425 9.791423e-04</internalNodes><leafValues>-0.05248 0.15477</leafValues></_>
<_><internalNodes>0 -1 227 5.533592e-04</internalNodes><leafValues>0.05253 -0.14782</leafValues></_>
<_><internalNodes>0 -1 368 -1.061015e-01</internalNodes><leafValues>-0.37317 0.01977</leafValues></_>
<_><internalNodes>0 -1 75 3.038605e-04</internalNodes><leafValues>0.06314 -0.11505</leafValues></_>
<_><internalNodes>0 -1 245 -1.114531e-01</internalNodes><leafValues>-0.20183 0.03774</leafValues></_>
<_><internalNodes>0 -1 28 9.144496e-03</internalNodes><leafValues>0.01840 -0.30245</leafValues></_>
<_><internalNodes>0 -1 121 -2.162295e-03</internalNodes><leafValues>0.07633 -0.08643</leafValues></_>
<_><internalNodes>0 -1 173 7.574315e-02</internalNodes><leafValues>-0.24625 0.03150</leafValues></_>
<_><internalNodes>0 -1 97 2.908894e-02</internalNodes><leafValues>-0.20113 0.03487</leafValues></_>
<_><internalNodes>0 -1 212 -2.427483e-04</internalNodes><leafValues>0.27818 -0.03004</leafValues></_>
<_><internalNodes>0 -1 63 1.377711e-04</internalNodes><leafValues>0.03613 -0.18364</leafValues></_>
<_><internalNodes>0 -1 81 3.962251e-04</internalNodes><leafValues>0.05514 -0.14433</leafValues></_>
<_><internalNodes>0 -1 46 3.990908e-02</internalNodes><leafValues>0.00799 -0.68417</leafValues></_>
<_><internalNodes>0 -1 326 1.214769e-04</internalNodes><leafValues>0.08016 -0.07131</leafValues></_>
<_><internalNodes>0 -1 357 -1.616879e-05</internalNodes><leafValues>0.09427 -0.07247</leafValues></_>
<_><internalNodes>0 -1 171 -5.699769e-03</internalNodes><leafValues>-0.12667 0.07026</leafValues></_>
<_><internalNodes>0 -1 206 1.139772e-01</internalNodes><leafValues>-0.05204 0.13886</leafValues></_>
<_><internalNodes>0 -1 341 2.288357e-03</internalNodes><leafValues>-0.10676 0.05527</leafValues></_>
<_><internalNodes>0 -1 320 9.384801e-04</internalNodes><leafValues>0.05176 -0.14163</leafValues></_>
<_><internalNodes>0 -1 78 1.250442e-04</internalNodes><leafValues>0.04638 -0.14005</leafValues></_>
<_><internalNodes>0 -1 161 -1.388708e-02</internalNodes><leafValues>0.38175 -0.01459</leafValues></_>
<_><internalNodes>0 -1 363 4.467846e-02</internalNodes><leafValues>0.02360 -0.23066</leafValues></_>
<_><internalNodes>0 -1 295 -1.250471e-03</internalNodes><leafValues>-0.15879 0.03462</leafValues></_>
<_><internalNodes>0 -1 53 -9.589940e-03</internalNodes><leafValues>-0.16226 0.03869</leafValues></_>
<_><internalNodes>0 -1 128 7.431693e-02</internalNodes><leafValues>-0.07888 0.06957</leafValues></_>
<_><internalNodes>0 -1 186 -3.344096e-03</internalNodes><leafValues>0.13596 -0.05324</leafValues></_>
<_><internalNodes>0 -1 347 7.167769e-03</internalNodes><leafValues>0.02959 -0.17677</leafValues></_>
<_><internalNodes>0 -1 417 -3.723539e-02</internalNodes><leafValues>-0.26881 0.01843</leafValues></_>
<_><internalNodes>0 -1 415 -1.545250e-04</internalNodes><leafValues>0.06995 -0.07752</leafValues></_>
<_><internalNodes>0 -1 178 1.425846e-01</internalNodes><leafValues>0.03779 -0.15213</leafValues></_>
<_><internalNodes>0 -1 305 2.080441e-02</internalNodes><leafValues>0.03275 -0.16823</leafValues></_>
<_><internalNodes>0 -1 97 1.302478e-02</internalNodes><leafValues>-0.26395 0.02211</leafValues></_>
<_><internalNodes>0 -1 313 7.354449e-04</internalNodes><leafValues>0.10256 -0.06732</leafValues></_>
<_><internalNodes>0 -1 202 1.011566e-01</internalNodes><leafValues>-0.14501 0.04132</leafValues></_>
<_><internalNodes>0 -1 354 -7.522516e-04</internalNodes><leafValues>0.03088 -0.15694</leafValues></_>
<_><internalNodes>0 -1 162 1.467093e-01</internalNodes><leafValues>0.01531 -0.33171</leafValues></_>
<_><internalNodes>0 -1 181 -3.645707e-03</internalNodes><leafValues>0.26669 -0.02463</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.91677</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 138 1.598137e+00</internalNodes><leafValues>-0.28489 0.52754</leafValues></_>
<_><internalNodes>0 -1 307 1.784563e+00</internalNodes><leafValues>-0.06101 0.46666</leafValues></_>
<_><internalNodes>0 -1 77 -9.812132e-03</internalNodes><leafValues>-0.55465 0.03233</leafValues></_>
<_><internalNodes>0 -1 134 1.029304e+00</internalNodes><leafValues>-0.24536 0.06965</leafValues></_>
<_><internalNodes>0 -1 351 1.471156e-04</internalNodes><leafValues>0.06192 -0.18813</leafValues></_>
<_><internalNodes>0 -1 333 -2.865206e-04</internalNodes><leafValues>0.06867 -0.18888</leafValues></_>
<_><internalNodes>0 -1 252 -1.098634e-02</internalNodes><leafValues>-0.26496 0.04585</leafValues></_>
<_><internalNodes>0 -1 379 -7.906527e-04</internalNodes><leafValues>-0.39395 0.02531</leafValues></_>
<_><internalNodes>0 -1 366 6.607634e-03</internalNodes><leafValues>0.02466 -0.45753</leafValues></_>
<_><internalNodes>0 -1 104 2.267061e-01</internalNodes><leafValues>-0.10112 0.12380</leafValues></_>
<_><internalNodes>0 -1 405 1.598137e+00</internalNodes><leafValues>0.07123 -0.16342</leafValues></_>
<_><internalNodes>0 -1 90 5.213681e-01</internalNodes><leafValues>-0.15939 0.07498</leafValues></_>
<_><internalNodes>0 -1 222 -2.179180e-03</internalNodes><leafValues>-0.32458 0.04028</leafValues></_>
<_><internalNodes>0 -1 334 5.699087e-04</internalNodes><leafValues>0.06042 -0.15567</leafValues></_>
<_><internalNodes>0 -1 203 -2.597252e-03</internalNodes><leafValues>0.06516 -0.14351</leafValues></_>
<_><internalNodes>0 -1 392 6.717678e-02</internalNodes><leafValues>-0.05705 0.17653</leafValues></_>
<_><internalNodes>0 -1 280 1.065636e-01</internalNodes><leafValues>0.02192 -0.40534</leafValues></_>
<_><internalNodes>0 -1 397 1.942464e-01</internalNodes><leafValues>0.02104 -0.38842</leafValues></_>
<_><internalNodes>0 -1 52 8.402788e-03</internalNodes><leafValues>-0.15105 0.06088</leafValues></_>
<_><internalNodes>0 -1 282 -1.519009e-03</internalNodes><leafValues>0.36979 -0.02286</leafValues></_>
<_><internalNodes>0 -1 144 -2.960229e-03</internalNodes><leafValues>0.08834 -0.09347</leafValues></_>
<_><internalNodes>0 -1 63 -2.645867e-04</internalNodes><leafValues>-0.35436 0.02996</leafValues></_>
<_><internalNodes>0 -1 166 9.865029e-03</internalNodes><leafValues>-0.10573 0.09897</leafValues></_>
<_><internalNodes>0 -1 13 9.795914e-02</internalNodes><leafValues>-0.34902 0.02559</leafValues></_>
<_><internalNodes>0 -1 402 9.365390e-03</internalNodes><leafValues>0.02088 -0.38319</leafValues></_>
<_><internalNodes>0 -1 131 6.142185e-02</internalNodes><leafValues>0.03830 -0.17197</leafValues></_>
<_><internalNodes>0 -1 198 2.032691e-03</internalNodes><leafValues>0.05820 -0.14723</leafValues></_>
<_><internalNodes>0 -1 414 -1.738941e-02</internalNodes><leafValues>-0.23562 0.03054</leafValues></_>
<_><internalNodes>0 -1 422 1.147069e-02</internalNodes><leafValues>-0.22173 0.03439</leafValues></_>
<_><internalNodes>0 -1 384 1.354838e-01</internalNodes><leafValues>0.01791 -0.40291</leafValues></_>
<_><internalNodes>0 -1 284 -9.856393e-05</internalNodes><leafValues>-0.12727 0.06484</leafValues></_>
<_><internalNodes>0 -1 17 -2.677974e-03</internalNodes><leafValues>0.35883 -0.02678</leafValues></_>
<_><internalNodes>0 -1 177 -4.503149e-02</internalNodes><leafValues>-0.23853 0.02870</leafValues></_>
<_><internalNodes>0 -1 284 9.193123e-05</internalNodes><leafValues>0.04819 -0.14747</leafValues></_>
<_><internalNodes>0 -1 192 -3.058913e-03</internalNodes><leafValues>0.07274 -0.09521</leafValues></_>
<_><internalNodes>0 -1 276 2.335992e-04</internalNodes><leafValues>-0.10338 0.06710</leafValues></_>
<_><internalNodes>0 -1 253 8.172113e-03</internalNodes><leafValues>0.12919 -0.05302</leafValues></_>
<_><internalNodes>0 -1 410 8.880725e-01</internalNodes><leafValues>0.01175 -0.62048</leafValues></_>
<_><internalNodes>0 -1 167 -1.083327e-03</internalNodes><leafValues>0.21825 -0.03070</leafValues></_>
<_><internalNodes>0 -1 78 1.218609e-04</internalNodes><leafValues>0.04879 -0.14274</leafValues></_>
<_><internalNodes>0 -1 210 9.802423e-03</internalNodes><leafValues>0.01986 -0.30756</leafValues></_>
<_><internalNodes>0 -1 345 1.897775e-03</internalNodes><leafValues>-0.11705 0.05078</leafValues></_>
<_><internalNodes>0 -1 221 -9.088088e-04</internalNodes><leafValues>0.08496 -0.08163</leafValues></_>
<_><internalNodes>0 -1 165 4.245122e-01</internalNodes><leafValues>-0.01312 0.52422</leafValues></_>
<_><internalNodes>0 -1 219 1.851610e-04</internalNodes><leafValues>-0.19183 0.03603</leafValues></_>
<_><internalNodes>0 -1 315 3.490595e-01</internalNodes><leafValues>0.01968 -0.28312</leafValues></_>
<_><internalNodes>0 -1 151 2.262657e-05</internalNodes><leafValues>-0.12493 0.05386</leafValues></_>
<_><internalNodes>0 -1 239 -2.555816e-03</internalNodes><leafValues>0.27308 -0.02442</leafValues></_>
<_><internalNodes>0 -1 293 4.231468e-01</internalNodes><leafValues>0.00874 -0.82087</leafValues></_>
<_><internalNodes>0 -1 168 -1.452150e-04</internalNodes><leafValues>-0.15591 0.03802</leafValues></_>
<_><internalNodes>0 -1 241 -6.341591e-02</internalNodes><leafValues>0.44026 -0.01456</leafValues></_>
<_><internalNodes>0 -1 357 -5.879705e-06</internalNodes><leafValues>0.08927 -0.07362</leafValues></_>
<_><internalNodes>0 -1 324 -6.062920e-03</internalNodes><leafValues>0.04219 -0.16056</leafValues></_>
<_><internalNodes>0 -1 58 1.879164e-02</internalNodes><leafValues>0.03837 -0.16850</leafValues></_>
<_><internalNodes>0 -1 25 -1.134071e-03</internalNodes><leafValues>0.10654 -0.05286</leafValues></_>
<_><internalNodes>0 -1 357 -1.455865e-04</internalNodes><leafValues>-0.15199 0.04414</leafValues></_>
<_><internalNodes>0 -1 152 1.391292e+00</internalNodes><leafValues>0.00813 -0.74581</leafValues></_>
<_><internalNodes>0 -1 80 2.798310e-01</internalNodes><leafValues>-0.09441 0.05609</leafValues></_>
<_><internalNodes>0 -1 304 8.115180e-03</internalNodes><leafValues>-0.02298 0.29260</leafValues></_>
<_><internalNodes>0 -1 270 -1.472069e-02</internalNodes><leafValues>0.09468 -0.07761</leafValues></_>
<_><internalNodes>0 -1 262 2.879277e-01</internalNodes><leafValues>0.01302 -0.52432</leafValues></_>
<_><internalNodes>0 -1 71 3.086719e-03</internalNodes><leafValues>-0.01637 0.36286</leafValues></_>
<_><internalNodes>0 -1 118 4.337684e-04</internalNodes><leafValues>0.05320 -0.09971</leafValues></_>
<_><internalNodes>0 -1 316 8.605096e-03</internalNodes><leafValues>-0.01542 0.41847</leafValues></_>
<_><internalNodes>0 -1 362 2.187014e-03</internalNodes><leafValues>-0.09021 0.05858</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.94943</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 292 1.677071e+00</internalNodes><leafValues>-0.24446 0.63275</leafValues></_>
<_><internalNodes>0 -1 41 1.315163e+00</internalNodes><leafValues>-0.28744 0.15094</leafValues></_>
<_><internalNodes>0 -1 346 2.730265e-05</internalNodes><leafValues>-0.26956 0.05137</leafValues></_>
<_><internalNodes>0 -1 7 5.563232e-02</internalNodes><leafValues>-0.07806 0.21361</leafValues></_>
<_><internalNodes>0 -1 329 2.194043e-04</internalNodes><leafValues>-0.17637 0.08104</leafValues></_>
<_><internalNodes>0 -1 251 -3.624472e-03</internalNodes><leafValues>0.05385 -0.26481</leafValues></_>
<_><internalNodes>0 -1 222 1.170073e-02</internalNodes><leafValues>0.02522 -0.42692</leafValues></_>
<_><internalNodes>0 -1 41 2.006079e+00</internalNodes><leafValues>-0.02327 0.48643</leafValues></_>
<_><internalNodes>0 -1 76 -9.697056e-03</internalNodes><leafValues>0.08883 -0.10613</leafValues></_>
<_><internalNodes>0 -1 215 -7.283477e-03</internalNodes><leafValues>-0.30433 0.03072</leafValues></_>
<_><internalNodes>0 -1 328 2.729911e-01</internalNodes><leafValues>-0.19241 0.04363</leafValues></_>
<_><internalNodes>0 -1 129 6.272459e-01</internalNodes><leafValues>-0.03442 0.26767</leafValues></_>
<_><internalNodes>0 -1 420 -4.115515e-01</internalNodes><leafValues>0.21521 -0.03536</leafValues></_>
<_><internalNodes>0 -1 75 -2.116482e-02</internalNodes><leafValues>-0.26837 0.02846</leafValues></_>
<_><internalNodes>0 -1 314 6.184682e-03</internalNodes><leafValues>0.36471 -0.02758</leafValues></_>
<_><internalNodes>0 -1 386 -8.497655e-04</internalNodes><leafValues>-0.21578 0.03785</leafValues></_>
<_><internalNodes>0 -1 386 4.186780e-04</internalNodes><leafValues>0.04036 -0.18885</leafValues></_>
<_><internalNodes>0 -1 189 2.203021e-02</internalNodes><leafValues>-0.29222 0.02933</leafValues></_>
<_><internalNodes>0 -1 14 6.694114e-01</internalNodes><leafValues>-0.10785 0.08073</leafValues></_>
<_><internalNodes>0 -1 201 4.156943e-01</internalNodes><leafValues>0.01770 -0.49163</leafValues></_>
<_><internalNodes>0 -1 170 -8.873636e-04</internalNodes><leafValues>-0.15482 0.04326</leafValues></_>
<_><internalNodes>0 -1 400 8.889560e-04</internalNodes><leafValues>0.12027 -0.06404</leafValues></_>
<_><internalNodes>0 -1 280 2.774963e-03</internalNodes><leafValues>-0.12714 0.06324</leafValues></_>
<_><internalNodes>0 -1 135 1.065936e-02</internalNodes><leafValues>-0.13896 0.05679</leafValues></_>
<_><internalNodes>0 -1 421 -1.530880e-03</internalNodes><leafValues>0.03085 -0.26783</leafValues></_>
<_><internalNodes>0 -1 428 -1.353006e-02</internalNodes><leafValues>0.43210 -0.01817</leafValues></_>
<_><internalNodes>0 -1 370 6.189450e-03</internalNodes><leafValues>0.04086 -0.21217</leafValues></_>
<_><internalNodes>0 -1 92 -1.230214e-03</internalNodes><leafValues>0.10987 -0.07378</leafValues></_>
<_><internalNodes>0 -1 301 -2.446697e-02</internalNodes><leafValues>-0.20869 0.03166</leafValues></_>
<_><internalNodes>0 -1 279 6.933874e-02</internalNodes><leafValues>-0.41631 0.01567</leafValues></_>
<_><internalNodes>0 -1 156 1.256642e-02</internalNodes><leafValues>-0.08115 0.09713</leafValues></_>
<_><internalNodes>0 -1 41 1.677071e+00</internalNodes><leafValues>0.04792 -0.17480</leafValues></_>
<_><internalNodes>0 -1 150 -6.502811e-04</internalNodes><leafValues>0.06338 -0.12254</leafValues></_>
<_><internalNodes>0 -1 55 8.063570e-04</internalNodes><leafValues>-0.05521 0.12244</leafValues></_>
<_><internalNodes>0 -1 263 2.069622e-01</internalNodes><leafValues>0.01241 -0.51258</leafValues></_>
<_><internalNodes>0 -1 127 3.437468e-04</internalNodes><leafValues>0.03873 -0.17532</leafValues></_>
<_><internalNodes>0 -1 97 2.988098e-02</internalNodes><leafValues>-0.22142 0.03537</leafValues></_>
<_><internalNodes>0 -1 376 5.153380e-02</internalNodes><leafValues>-0.08422 0.07984</leafValues></_>
<_><internalNodes>0 -1 332 1.023411e-01</internalNodes><leafValues>-0.01915 0.43881</leafValues></_>
<_><internalNodes>0 -1 366 -1.462404e-03</internalNodes><leafValues>-0.25326 0.02445</leafValues></_>
<_><internalNodes>0 -1 191 1.461060e-01</internalNodes><leafValues>0.01474 -0.42266</leafValues></_>
<_><internalNodes>0 -1 375 5.505911e-03</internalNodes><leafValues>-0.04067 0.16022</leafValues></_>
<_><internalNodes>0 -1 147 -5.043659e-04</internalNodes><leafValues>0.02360 -0.27286</leafValues></_>
<_><internalNodes>0 -1 327 -3.262912e-05</internalNodes><leafValues>0.06040 -0.10264</leafValues></_>
<_><internalNodes>0 -1 51 4.682665e-05</internalNodes><leafValues>-0.08788 0.08470</leafValues></_>
<_><internalNodes>0 -1 103 2.518692e-01</internalNodes><leafValues>-0.05303 0.13017</leafValues></_>
<_><internalNodes>0 -1 59 4.589456e-04</internalNodes><leafValues>0.04005 -0.14451</leafValues></_>
<_><internalNodes>0 -1 244 6.421746e-04</internalNodes><leafValues>0.05345 -0.14027</leafValues></_>
<_><internalNodes>0 -1 0 4.425296e-04</internalNodes><leafValues>-0.09682 0.08227</leafValues></_>
<_><internalNodes>0 -1 9 3.194705e-03</internalNodes><leafValues>0.07288 -0.10794</leafValues></_>
<_><internalNodes>0 -1 265 -3.469718e-04</internalNodes><leafValues>0.12035 -0.04519</leafValues></_>
<_><internalNodes>0 -1 382 -7.241385e-02</internalNodes><leafValues>-0.39388 0.01447</leafValues></_>
<_><internalNodes>0 -1 413 4.211311e-04</internalNodes><leafValues>0.04454 -0.12567</leafValues></_>
<_><internalNodes>0 -1 357 -2.105669e-06</internalNodes><leafValues>0.09571 -0.07510</leafValues></_>
<_><internalNodes>0 -1 352 3.357681e-01</internalNodes><leafValues>0.01601 -0.33498</leafValues></_>
<_><internalNodes>0 -1 184 -5.492677e-03</internalNodes><leafValues>0.01414 -0.36669</leafValues></_>
<_><internalNodes>0 -1 66 -8.473699e-03</internalNodes><leafValues>0.14818 -0.04398</leafValues></_>
<_><internalNodes>0 -1 313 6.296951e-04</internalNodes><leafValues>0.09785 -0.06157</leafValues></_>
<_><internalNodes>0 -1 335 1.322713e-01</internalNodes><leafValues>-0.02257 0.24054</leafValues></_>
<_><internalNodes>0 -1 47 1.137144e-03</internalNodes><leafValues>-0.09742 0.05385</leafValues></_>
<_><internalNodes>0 -1 56 -5.750234e-04</internalNodes><leafValues>0.07606 -0.07270</leafValues></_>
<_><internalNodes>0 -1 385 1.740239e-02</internalNodes><leafValues>0.02654 -0.21121</leafValues></_>
<_><internalNodes>0 -1 21 2.105190e-02</internalNodes><leafValues>-0.10481 0.04941</leafValues></_>
<_><internalNodes>0 -1 229 5.488091e-02</internalNodes><leafValues>0.03139 -0.17025</leafValues></_>
<_><internalNodes>0 -1 160 5.313433e-03</internalNodes><leafValues>-0.08181 0.07425</leafValues></_>
<_><internalNodes>0 -1 94 -4.152551e-03</internalNodes><leafValues>-0.11760 0.04352</leafValues></_>
<_><internalNodes>0 -1 126 6.712758e-01</internalNodes><leafValues>0.00658 -0.73233</leafValues></_>
<_><internalNodes>0 -1 65 -2.899262e-04</internalNodes><leafValues>0.11131 -0.04429</leafValues></_>
<_><internalNodes>0 -1 57 4.766010e-03</internalNodes><leafValues>0.04766 -0.10772</leafValues></_>
<_><internalNodes>0 -1 357 -1.093419e-04</internalNodes><leafValues>-0.11419 0.04703</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.93169</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 307 1.601508e+00</internalNodes><leafValues>-0.30175 0.48373</leafValues></_>
<_><internalNodes>0 -1 208 1.917588e+00</internalNodes><leafValues>-0.04956 0.59387</leafValues></_>
<_><internalNodes>0 -1 424 1.089187e-04</internalNodes><leafValues>0.05797 -0.22707</leafValues></_>
<_><internalNodes>0 -1 371 -6.302723e-02</internalNodes><leafValues>-0.31708 0.05584</leafValues></_>
<_><internalNodes>0 -1 257 2.622786e-04</internalNodes><leafValues>-0.13303 0.09367</leafValues></_>
<_><internalNodes>0 -1 297 7.860350e-01</internalNodes><leafValues>-0.27020 0.04184</leafValues></_>
<_><internalNodes>0 -1 340 8.656359e-03</internalNodes><leafValues>-0.15719 0.09472</leafValues></_>
<_><internalNodes>0 -1 220 -7.379850e-03</internalNodes><leafValues>-0.21285 0.04622</leafValues></_>
<_><internalNodes>0 -1 308 1.553721e-03</internalNodes><leafValues>-0.18972 0.05414</leafValues></_>
<_><internalNodes>0 -1 236 2.951995e-01</internalNodes><leafValues>0.01965 -0.50838</leafValues></_>
<_><internalNodes>0 -1 61 -5.377739e-03</internalNodes><leafValues>0.06250 -0.13172</leafValues></_>
<_><internalNodes>0 -1 7 5.836608e-02</internalNodes><leafValues>-0.06149 0.19565</leafValues></_>
<_><internalNodes>0 -1 132 3.806610e-01</internalNodes><leafValues>-0.01979 0.60730</leafValues></_>
<_><internalNodes>0 -1 244 4.794603e-04</internalNodes><leafValues>0.05888 -0.13961</leafValues></_>
<_><internalNodes>0 -1 377 -4.832773e-03</internalNodes><leafValues>0.46509 -0.02087</leafValues></_>
<_><internalNodes>0 -1 333 -6.479896e-03</internalNodes><leafValues>-0.28339 0.02950</leafValues></_>
<_><internalNodes>0 -1 63 1.222300e-04</internalNodes><leafValues>0.04685 -0.22885</leafValues></_>
<_><internalNodes>0 -1 76 -3.800361e-03</internalNodes><leafValues>0.07081 -0.13136</leafValues></_>
<_><internalNodes>0 -1 312 1.532620e-02</internalNodes><leafValues>-0.49448 0.01978</leafValues></_>
<_><internalNodes>0 -1 75 -1.400606e-02</internalNodes><leafValues>-0.18690 0.03867</leafValues></_>
<_><internalNodes>0 -1 421 -2.131381e-03</internalNodes><leafValues>0.03296 -0.27357</leafValues></_>
<_><internalNodes>0 -1 196 1.716300e-01</internalNodes><leafValues>0.02787 -0.25739</leafValues></_>
<_><internalNodes>0 -1 47 -5.928427e-05</internalNodes><leafValues>-0.16514 0.05667</leafValues></_>
<_><internalNodes>0 -1 339 1.197858e-01</internalNodes><leafValues>-0.32964 0.02976</leafValues></_>
<_><internalNodes>0 -1 167 -9.629030e-04</internalNodes><leafValues>0.25948 -0.03820</leafValues></_>
<_><internalNodes>0 -1 79 -2.362179e-04</internalNodes><leafValues>0.07188 -0.10444</leafValues></_>
<_><internalNodes>0 -1 205 -5.140768e-01</internalNodes><leafValues>0.42443 -0.01612</leafValues></_>
<_><internalNodes>0 -1 127 6.554976e-04</internalNodes><leafValues>0.02843 -0.26822</leafValues></_>
<_><internalNodes>0 -1 101 2.113411e-01</internalNodes><leafValues>0.01517 -0.50630</leafValues></_>
<_><internalNodes>0 -1 392 8.640890e-04</internalNodes><leafValues>0.30642 -0.02338</leafValues></_>
<_><internalNodes>0 -1 255 5.010975e-01</internalNodes><leafValues>-0.13236 0.05524</leafValues></_>
<_><internalNodes>0 -1 424 -1.545966e-04</internalNodes><leafValues>-0.16176 0.05106</leafValues></_>
<_><internalNodes>0 -1 290 -2.950681e-02</internalNodes><leafValues>-0.20234 0.03913</leafValues></_>
<_><internalNodes>0 -1 67 3.260708e-02</internalNodes><leafValues>0.01146 -0.59821</leafValues></_>
<_><internalNodes>0 -1 2 1.601508e+00</internalNodes><leafValues>0.05580 -0.11668</leafValues></_>
<_><internalNodes>0 -1 416 -2.215927e-04</internalNodes><leafValues>0.07438 -0.11810</leafValues></_>
<_><internalNodes>0 -1 311 9.651729e-02</internalNodes><leafValues>-0.26537 0.02551</leafValues></_>
<_><internalNodes>0 -1 91 7.628580e-05</internalNodes><leafValues>-0.11079 0.05387</leafValues></_>
<_><internalNodes>0 -1 123 1.915062e-03</internalNodes><leafValues>-0.01108 0.67821</leafValues></_>
<_><internalNodes>0 -1 325 -2.567971e-05</internalNodes><leafValues>0.06337 -0.09104</leafValues></_>
<_><internalNodes>0 -1 277 -9.497699e-03</internalNodes><leafValues>0.51058 -0.01130</leafValues></_>
<_><internalNodes>0 -1 349 3.800394e-03</internalNodes><leafValues>0.06462 -0.09272</leafValues></_>
<_><internalNodes>0 -1 16 4.512195e-02</internalNodes><leafValues>0.01226 -0.51504</leafValues></_>
<_><internalNodes>0 -1 117 -1.666682e-03</internalNodes><leafValues>-0.43985 0.01310</leafValues></_>
<_><internalNodes>0 -1 200 8.074487e-03</internalNodes><leafValues>-0.02590 0.25199</leafValues></_>
<_><internalNodes>0 -1 36 -1.227934e-02</internalNodes><leafValues>-0.19599 0.02819</leafValues></_>
<_><internalNodes>0 -1 350 8.583695e-01</internalNodes><leafValues>0.01254 -0.46649</leafValues></_>
<_><internalNodes>0 -1 338 2.639842e-01</internalNodes><leafValues>-0.07530 0.08592</leafValues></_>
<_><internalNodes>0 -1 225 1.167551e-02</internalNodes><leafValues>-0.13103 0.04293</leafValues></_>
<_><internalNodes>0 -1 7 7.957383e-02</internalNodes><leafValues>-0.02597 0.19952</leafValues></_>
<_><internalNodes>0 -1 228 1.780836e-03</internalNodes><leafValues>-0.09914 0.05816</leafValues></_>
<_><internalNodes>0 -1 60 -2.509060e-02</internalNodes><leafValues>-0.24084 0.02336</leafValues></_>
<_><internalNodes>0 -1 266 -3.166707e-02</internalNodes><leafValues>0.03074 -0.15444</leafValues></_>
<_><internalNodes>0 -1 83 4.473670e-04</internalNodes><leafValues>0.04116 -0.14993</leafValues></_>
<_><internalNodes>0 -1 1 5.221217e-04</internalNodes><leafValues>0.06079 -0.10171</leafValues></_>
<_><internalNodes>0 -1 44 2.042809e-01</internalNodes><leafValues>-0.10844 0.04646</leafValues></_>
<_><internalNodes>0 -1 32 -5.727934e-04</internalNodes><leafValues>0.51485 -0.01399</leafValues></_>
<_><internalNodes>0 -1 188 1.532000e+00</internalNodes><leafValues>0.01430 -0.43015</leafValues></_>
<_><internalNodes>0 -1 119 1.617652e-03</internalNodes><leafValues>0.05483 -0.09996</leafValues></_>
<_><internalNodes>0 -1 15 -4.961813e-01</internalNodes><leafValues>0.56660 -0.01016</leafValues></_>
<_><internalNodes>0 -1 12 -1.872779e-03</internalNodes><leafValues>-0.13203 0.03780</leafValues></_>
<_><internalNodes>0 -1 237 1.016448e-01</internalNodes><leafValues>0.00630 -0.72887</leafValues></_>
<_><internalNodes>0 -1 370 5.663677e-03</internalNodes><leafValues>0.02961 -0.14448</leafValues></_>
<_><internalNodes>0 -1 249 2.333899e-01</internalNodes><leafValues>0.04182 -0.12329</leafValues></_>
<_><internalNodes>0 -1 343 -1.263717e-02</internalNodes><leafValues>0.02540 -0.21398</leafValues></_>
<_><internalNodes>0 -1 355 -6.639134e-02</internalNodes><leafValues>-0.12119 0.03626</leafValues></_>
<_><internalNodes>0 -1 423 -1.623933e-01</internalNodes><leafValues>-0.13629 0.03629</leafValues></_>
<_><internalNodes>0 -1 24 5.302557e-01</internalNodes><leafValues>0.01215 -0.47945</leafValues></_>
<_><internalNodes>0 -1 99 5.723979e-03</internalNodes><leafValues>-0.02345 0.23109</leafValues></_>
<_><internalNodes>0 -1 124 -8.034053e-04</internalNodes><leafValues>0.04972 -0.09621</leafValues></_>
<_><internalNodes>0 -1 411 -1.393497e-03</internalNodes><leafValues>0.04648 -0.10794</leafValues></_>
<_><internalNodes>0 -1 109 2.046862e-01</internalNodes><leafValues>-0.00994 0.50684</leafValues></_>
<_><internalNodes>0 -1 348 -3.478936e-04</internalNodes><leafValues>-0.14469 0.03353</leafValues></_>
<_><internalNodes>0 -1 395 -1.264086e-03</internalNodes><leafValues>0.16258 -0.03261</leafValues></_>
<_><internalNodes>0 -1 89 3.816030e-02</internalNodes><leafValues>0.01740 -0.25609</leafValues></_>
</weakClassifiers></_>
</stages><features>
<_><rects><_>1 0 8 2 -1.</_><_>1 1 8 1 2.</_></rects></_>
<_><rects><_>6 11 3 10 -1.</_><_>7 11 1 10 3.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>5 9 18 6 -1.</_><_>5 11 18 2 3.</_></rects></_>
<_><rects><_>0 7 14 11 -1.</_><_>7 7 7 11 2.</_></rects></_>
<_><rects><_>1 15 23 3 -1.</_><_>1 16 23 1 3.</_></rects></_>
<_><rects><_>5 8 8 4 -1.</_><_>5 8 4 2 2.</_><_>9 10 4 2 2.</_></rects></_>
<_><rects><_>9 8 6 9 -1.</_><_>11 11 2 3 9.</_></rects></_>
<_><rects><_>2 0 22 6 -1.</_><_>2 3 22 3 2.</_></rects></_>
<_><rects><_>0 1 22 9 -1.</_><_>0 4 22 3 3.</_></rects></_>
<_><rects><_>6 6 16 3 -1.</_><_>6 7 16 1 3.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>0 19 4 4 -1.</_><_>2 19 2 4 2.</_></rects></_>
<_><rects><_>11 0 5 24 -1.</_><_>11 8 5 8 3.</_></rects></_>
<_><rects><_>6 2 18 21 -1.</_><_>12 9 6 7 9.</_></rects></_>
<_><rects><_>10 3 14 17 -1.</_><_>17 3 7 17 2.</_></rects></_>
<_><rects><_>2 8 4 9 -1.</_><_>2 11 4 3 3.</_></rects></_>
<_><rects><_>5 7 15 9 -1.</_><_>5 10 15 3 3.</_></rects></_>
<_><rects><_>10 6 2 12 -1.</_><_>10 6 1 6 2.</_><_>11 12 1 6 2.</_></rects></_>
<_><rects><_>12 5 7 15 -1.</_><_>12 10 7 5 3.</_></rects></_>
<_><rects><_>5 5 12 10 -1.</_><_>9 5 4 10 3.</_></rects></_>
<_><rects><_>5 15 18 8 -1.</_><_>11 15 6 8 3.</_></rects></_>
<_><rects><_>1 6 23 9 -1.</_><_>1 9 23 3 3.</_></rects></_>
<_><rects><_>0 0 3 11 -1.</_><_>1 0 1 11 3.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>0 0 12 12 2.</_><_>12 12 12 12 2.</_></rects></_>
<_><rects><_>0 13 14 6 -1.</_><_>0 15 14 2 3.</_></rects></_>
<_><rects><_>0 3 24 10 -1.</_><_>8 3 8 10 3.</_></rects></_>
<_><rects><_>0 8 6 12 -1.</_><_>3 8 3 12 2.</_></rects></_>
<_><rects><_>20 11 3 6 -1.</_><_>21 13 1 2 9.</_></rects></_>
<_><rects><_>8 10 16 8 -1.</_><_>16 10 8 8 2.</_></rects></_>
<_><rects><_>10 0 13 24 -1.</_><_>10 8 13 8 3.</_></rects></_>
<_><rects><_>7 9 12 5 -1.</_><_>11 9 4 5 3.</_></rects></_>
<_><rects><_>5 11 15 3 -1.</_><_>10 12 5 1 9.</_></rects></_>
<_><rects><_>1 14 6 7 -1.</_><_>4 14 3 7 2.</_></rects></_>
<_><rects><_>3 19 18 1 -1.</_><_>9 19 6 1 3.</_></rects></_>
<_><rects><_>2 0 16 2 -1.</_><_>2 1 16 1 2.</_></rects></_>
<_><rects><_>21 6 3 12 -1.</_><_>22 10 1 4 9.</_></rects></_>
<_><rects><_>0 17 14 4 -1.</_><_>0 19 14 2 2.</_></rects></_>
<_><rects><_>2 3 10 21 -1.</_><_>2 10 10 7 3.</_></rects></_>
<_><rects><_>1 0 21 24 -1.</_><_>8 8 7 8 9.</_></rects></_>
<_><rects><_>9 10 12 3 -1.</_><_>13 11 4 1 9.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>3 0 20 24 -1.</_><_>3 0 10 12 2.</_><_>13 12 10 12 2.</_></rects></_>
<_><rects><_>0 3 21 21 -1.</_><_>0 10 21 7 3.</_></rects></_>
<_><rects><_>7 4 9 18 -1.</_><_>10 10 3 6 9.</_></rects></_>
<_><rects><_>0 8 24 11 -1.</_><_>12 8 12 11 2.</_></rects></_>
<_><rects><_>10 16 14 4 -1.</_><_>10 16 7 2 2.</_><_>17 18 7 2 2.</_></rects></_>
<_><rects><_>0 0 2 24 -1.</_><_>1 0 1 24 2.</_></rects></_>
<_><rects><_>15 0 9 20 -1.</_><_>18 0 3 20 3.</_></rects></_>
<_><rects><_>1 12 6 2 -1.</_><_>4 12 3 2 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>0 4 1 2 -1.</_><_>0 5 1 1 2.</_></rects></_>
<_><rects><_>1 0 9 8 -1.</_><_>1 4 9 4 2.</_></rects></_>
<_><rects><_>0 7 6 6 -1.</_><_>2 9 2 2 9.</_></rects></_>
<_><rects><_>4 0 11 2 -1.</_><_>4 1 11 1 2.</_></rects></_>
<_><rects><_>7 8 8 2 -1.</_><_>7 8 4 1 2.</_><_>11 9 4 1 2.</_></rects></_>
<_><rects><_>2 8 6 5 -1.</_><_>4 8 2 5 3.</_></rects></_>
<_><rects><_>10 17 6 6 -1.</_><_>12 19 2 2 9.</_></rects></_>
<_><rects><_>3 23 21 1 -1.</_><_>10 23 7 1 3.</_></rects></_>
<_><rects><_>1 7 3 11 -1.</_><_>2 7 1 11 3.</_></rects></_>
<_><rects><_>0 2 3 12 -1.</_><_>1 6 1 4 9.</_></rects></_>
<_><rects><_>18 1 6 9 -1.</_><_>21 1 3 9 2.</_></rects></_>
<_><rects><_>8 5 9 8 -1.</_><_>11 5 3 8 3.</_></rects></_>
<_><rects><_>20 9 2 2 -1.</_><_>20 9 1 1 2.</_><_>21 10 1 1 2.</_></rects></_>
<_><rects><_>10 5 3 12 -1.</_><_>10 9 3 4 3.</_></rects></_>
<_><rects><_>10 12 1 6 -1.</_><_>10 14 1 2 3.</_></rects></_>
<_><rects><_>2 5 18 6 -1.</_><_>2 7 18 2 3.</_></rects></_>
<_><rects><_>0 8 12 4 -1.</_><_>0 8 6 2 2.</_><_>6 10 6 2 2.</_></rects></_>
<_><rects><_>21 2 3 3 -1.</_><_>22 3 1 1 9.</_></rects></_>
<_><rects><_>1 12 9 3 -1.</_><_>4 13 3 1 9.</_></rects></_>
<_><rects><_>6 0 18 24 -1.</_><_>12 8 6 8 9.</_></rects></_>
<_><rects><_>13 4 4 3 -1.</_><_>13 5 4 1 3.</_></rects></_>
<_><rects><_>2 9 21 1 -1.</_><_>9 9 7 1 3.</_></rects></_>
<_><rects><_>6 5 12 12 -1.</_><_>10 9 4 4 9.</_></rects></_>
<_><rects><_>14 8 6 11 -1.</_><_>16 8 2 11 3.</_></rects></_>
<_><rects><_>18 5 6 16 -1.</_><_>20 5 2 16 3.</_></rects></_>
<_><rects><_>0 20 23 4 -1.</_><_>0 22 23 2 2.</_></rects></_>
<_><rects><_>15 11 6 3 -1.</_><_>17 12 2 1 9.</_></rects></_>
<_><rects><_>4 20 3 1 -1.</_><_>5 20 1 1 3.</_></rects></_>
<_><rects><_>0 4 9 15 -1.</_><_>3 4 3 15 3.</_></rects></_>
<_><rects><_>0 10 24 9 -1.</_><_>8 13 8 3 9.</_></rects></_>
<_><rects><_>0 2 3 15 -1.</_><_>1 2 1 15 3.</_></rects></_>
<_><rects><_>15 0 9 24 -1.</_><_>18 8 3 8 9.</_></rects></_>
<_><rects><_>0 4 3 8 -1.</_><_>1 4 1 8 3.</_></rects></_>
<_><rects><_>16 1 4 12 -1.</_><_>18 1 2 12 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>19 1 3 8 -1.</_><_>19 5 3 4 2.</_></rects></_>
<_><rects><_>1 2 3 21 -1.</_><_>2 9 1 7 9.</_></rects></_>
<_><rects><_>1 6 4 12 -1.</_><_>3 6 2 12 2.</_></rects></_>
<_><rects><_>0 10 16 8 -1.</_><_>0 14 16 4 2.</_></rects></_>
<_><rects><_>6 0 12 24 -1.</_><_>10 8 4 8 9.</_></rects></_>
<_><rects><_>13 1 5 2 -1.</_><_>13 2 5 1 2.</_></rects></_>
<_><rects><_>15 7 6 7 -1.</_><_>17 7 2 7 3.</_></rects></_>
<_><rects><_>6 0 18 12 -1.</_><_>6 6 18 6 2.</_></rects></_>
<_><rects><_>0 9 23 4 -1.</_><_>0 11 23 2 2.</_></rects></_>
<_><rects><_>18 6 6 12 -1.</_><_>18 10 6 4 3.</_></rects></_>
<_><rects><_>12 3 7 4 -1.</_><_>12 5 7 2 2.</_></rects></_>
<_><rects><_>1 7 14 7 -1.</_><_>8 7 7 7 2.</_></rects></_>
<_><rects><_>20 10 3 9 -1.</_><_>21 13 1 3 9.</_></rects></_>
<_><rects><_>12 3 2 20 -1.</_><_>12 3 1 10 2.</_><_>13 13 1 10 2.</_></rects></_>
<_><rects><_>3 10 21 12 -1.</_><_>10 14 7 4 9.</_></rects></_>
<_><rects><_>14 4 6 15 -1.</_><_>16 9 2 5 9.</_></rects></_>
<_><rects><_>6 4 9 15 -1.</_><_>9 9 3 5 9.</_></rects></_>
<_><rects><_>2 8 15 12 -1.</_><_>7 12 5 4 9.</_></rects></_>
<_><rects><_>1 7 18 9 -1.</_><_>7 10 6 3 9.</_></rects></_>
<_><rects><_>7 11 10 3 -1.</_><_>12 11 5 3 2.</_></rects></_>
<_><rects><_>13 20 6 4 -1.</_><_>16 20 3 4 2.</_></rects></_>
<_><rects><_>2 0 15 2 -1.</_><_>7 0 5 2 3.</_></rects></_>
<_><rects><_>7 5 6 12 -1.</_><_>9 9 2 4 9.</_></rects></_>
<_><rects><_>0 2 24 6 -1.</_><_>0 5 24 3 2.</_></rects></_>
<_><rects><_>0 9 6 12 -1.</_><_>2 13 2 4 9.</_></rects></_>
<_><rects><_>18 5 2 5 -1.</_><_>19 5 1 5 2.</_></rects></_>
<_><rects><_>7 12 10 4 -1.</_><_>7 14 10 2 2.</_></rects></_>
<_><rects><_>19 0 3 24 -1.</_><_>20 0 1 24 3.</_></rects></_>
<_><rects><_>1 2 6 18 -1.</_><_>1 8 6 6 3.</_></rects></_>
<_><rects><_>7 6 12 6 -1.</_><_>11 8 4 2 9.</_></rects></_>
<_><rects><_>8 2 9 21 -1.</_><_>11 9 3 7 9.</_></rects></_>
<_><rects><_>9 22 2 2 -1.</_><_>10 22 1 2 2.</_></rects></_>
<_><rects><_>3 18 20 3 -1.</_><_>3 19 20 1 3.</_></rects></_>
<_><rects><_>0 13 9 3 -1.</_><_>3 14 3 1 9.</_></rects></_>
<_><rects><_>14 0 9 24 -1.</_><_>17 0 3 24 3.</_></rects></_>
<_><rects><_>18 1 6 4 -1.</_><_>21 1 3 4 2.</_></rects></_>
<_><rects><_>0 4 4 7 -1.</_><_>2 4 2 7 2.</_></rects></_>
<_><rects><_>12 13 1 6 -1.</_><_>12 16 1 3 2.</_></rects></_>
<_><rects><_>22 0 2 14 -1.</_><_>23 0 1 14 2.</_></rects></_>
<_><rects><_>14 13 4 10 -1.</_><_>14 13 2 5 2.</_><_>16 18 2 5 2.</_></rects></_>
<_><rects><_>3 9 21 9 -1.</_><_>10 12 7 3 9.</_></rects></_>
<_><rects><_>9 22 3 2 -1.</_><_>10 22 1 2 3.</_></rects></_>
<_><rects><_>0 15 21 9 -1.</_><_>7 15 7 9 3.</_></rects></_>
<_><rects><_>0 0 23 20 -1.</_><_>0 10 23 10 2.</_></rects></_>
<_><rects><_>4 14 6 7 -1.</_><_>6 14 2 7 3.</_></rects></_>
<_><rects><_>2 0 8 16 -1.</_><_>2 0 4 8 2.</_><_>6 8 4 8 2.</_></rects></_>
<_><rects><_>8 0 10 16 -1.</_><_>8 8 10 8 2.</_></rects></_>
<_><rects><_>9 2 3 1 -1.</_><_>10 2 1 1 3.</_></rects></_>
<_><rects><_>0 1 24 21 -1.</_><_>8 8 8 7 9.</_></rects></_>
<_><rects><_>3 4 14 4 -1.</_><_>3 6 14 2 2.</_></rects></_>
<_><rects><_>2 2 21 9 -1.</_><_>2 5 21 3 3.</_></rects></_>
<_><rects><_>8 4 15 15 -1.</_><_>13 9 5 5 9.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>12 3 12 21 -1.</_><_>12 10 12 7 3.</_></rects></_>
<_><rects><_>2 13 22 6 -1.</_><_>2 13 11 3 2.</_><_>13 16 11 3 2.</_></rects></_>
<_><rects><_>7 0 12 24 -1.</_><_>11 8 4 8 9.</_></rects></_>
<_><rects><_>1 7 18 9 -1.</_><_>7 10 6 3 9.</_></rects></_>
<_><rects><_>19 0 3 17 -1.</_><_>20 0 1 17 3.</_></rects></_>
<_><rects><_>0 21 24 2 -1.</_><_>0 22 24 1 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>4 17 20 6 -1.</_><_>4 20 20 3 2.</_></rects></_>
<_><rects><_>14 9 8 1 -1.</_><_>18 9 4 1 2.</_></rects></_>
<_><rects><_>22 1 2 13 -1.</_><_>23 1 1 13 2.</_></rects></_>
<_><rects><_>10 9 12 5 -1.</_><_>16 9 6 5 2.</_></rects></_>
<_><rects><_>20 3 4 5 -1.</_><_>22 3 2 5 2.</_></rects></_>
<_><rects><_>17 8 1 2 -1.</_><_>17 9 1 1 2.</_></rects></_>
<_><rects><_>0 1 21 18 -1.</_><_>7 7 7 6 9.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 0 8 24 3.</_></rects></_>
<_><rects><_>3 3 18 18 -1.</_><_>9 9 6 6 9.</_></rects></_>
<_><rects><_>10 11 4 6 -1.</_><_>10 13 4 2 3.</_></rects></_>
<_><rects><_>8 8 3 9 -1.</_><_>8 11 3 3 3.</_></rects></_>
<_><rects><_>0 0 24 21 -1.</_><_>8 7 8 7 9.</_></rects></_>
<_><rects><_>21 0 3 24 -1.</_><_>22 0 1 24 3.</_></rects></_>
<_><rects><_>8 0 14 15 -1.</_><_>8 5 14 5 3.</_></rects></_>
<_><rects><_>0 0 1 21 -1.</_><_>0 7 1 7 3.</_></rects></_>
<_><rects><_>6 7 4 9 -1.</_><_>6 10 4 3 3.</_></rects></_>
<_><rects><_>20 0 3 24 -1.</_><_>21 8 1 8 9.</_></rects></_>
<_><rects><_>2 15 21 8 -1.</_><_>2 19 21 4 2.</_></rects></_>
<_><rects><_>7 0 17 24 -1.</_><_>7 8 17 8 3.</_></rects></_>
<_><rects><_>5 1 14 14 -1.</_><_>5 8 14 7 2.</_></rects></_>
<_><rects><_>8 10 9 3 -1.</_><_>11 11 3 1 9.</_></rects></_>
<_><rects><_>10 11 6 4 -1.</_><_>12 11 2 4 3.</_></rects></_>
<_><rects><_>5 14 1 3 -1.</_><_>5 15 1 1 3.</_></rects></_>
<_><rects><_>0 10 24 3 -1.</_><_>8 10 8 3 3.</_></rects></_>
<_><rects><_>17 4 7 3 -1.</_><_>17 5 7 1 3.</_></rects></_>
<_><rects><_>0 0 24 3 -1.</_><_>8 1 8 1 9.</_></rects></_>
<_><rects><_>2 3 21 18 -1.</_><_>9 9 7 6 9.</_></rects></_>
<_><rects><_>10 0 3 24 -1.</_><_>11 8 1 8 9.</_></rects></_>
<_><rects><_>20 1 3 18 -1.</_><_>21 7 1 6 9.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>12 13 1 9 -1.</_><_>12 16 1 3 3.</_></rects></_>
<_><rects><_>19 0 5 24 -1.</_><_>19 8 5 8 3.</_></rects></_>
<_><rects><_>4 9 20 12 -1.</_><_>4 13 20 4 3.</_></rects></_>
<_><rects><_>1 11 8 2 -1.</_><_>5 11 4 2 2.</_></rects></_>
<_><rects><_>0 9 21 10 -1.</_><_>0 14 21 5 2.</_></rects></_>
<_><rects><_>6 9 9 4 -1.</_><_>9 9 3 4 3.</_></rects></_>
<_><rects><_>7 8 6 6 -1.</_><_>7 10 6 2 3.</_></rects></_>
<_><rects><_>0 3 24 18 -1.</_><_>8 9 8 6 9.</_></rects></_>
<_><rects><_>8 10 7 12 -1.</_><_>8 16 7 6 2.</_></rects></_>
<_><rects><_>6 9 16 3 -1.</_><_>14 9 8 3 2.</_></rects></_>
<_><rects><_>4 5 14 6 -1.</_><_>4 7 14 2 3.</_></rects></_>
<_><rects><_>6 11 6 6 -1.</_><_>6 11 3 3 2.</_><_>9 14 3 3 2.</_></rects></_>
<_><rects><_>3 2 21 21 -1.</_><_>10 9 7 7 9.</_></rects></_>
<_><rects><_>1 8 10 9 -1.</_><_>6 8 5 9 2.</_></rects></_>
<_><rects><_>6 5 2 18 -1.</_><_>6 5 1 9 2.</_><_>7 14 1 9 2.</_></rects></_>
<_><rects><_>20 1 4 20 -1.</_><_>20 11 4 10 2.</_></rects></_>
<_><rects><_>9 8 14 4 -1.</_><_>9 8 7 2 2.</_><_>16 10 7 2 2.</_></rects></_>
<_><rects><_>7 2 10 16 -1.</_><_>7 10 10 8 2.</_></rects></_>
<_><rects><_>4 7 15 15 -1.</_><_>9 12 5 5 9.</_></rects></_>
<_><rects><_>10 6 11 12 -1.</_><_>10 10 11 4 3.</_></rects></_>
<_><rects><_>2 0 4 24 -1.</_><_>2 8 4 8 3.</_></rects></_>
<_><rects><_>8 10 5 2 -1.</_><_>8 11 5 1 2.</_></rects></_>
<_><rects><_>18 1 6 14 -1.</_><_>20 1 2 14 3.</_></rects></_>
<_><rects><_>14 12 6 2 -1.</_><_>17 12 3 2 2.</_></rects></_>
<_><rects><_>1 10 16 3 -1.</_><_>1 11 16 1 3.</_></rects></_>
<_><rects><_>16 0 8 24 -1.</_><_>16 8 8 8 3.</_></rects></_>
<_><rects><_>9 2 6 18 -1.</_><_>11 8 2 6 9.</_></rects></_>
<_><rects><_>16 16 8 7 -1.</_><_>20 16 4 7 2.</_></rects></_>
<_><rects><_>7 8 9 16 -1.</_><_>7 16 9 8 2.</_></rects></_>
<_><rects><_>0 11 24 12 -1.</_><_>0 17 24 6 2.</_></rects></_>
<_><rects><_>10 2 6 15 -1.</_><_>12 7 2 5 9.</_></rects></_>
<_><rects><_>2 23 9 1 -1.</_><_>5 23 3 1 3.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>0 7 9 15 -1.</_><_>3 7 3 15 3.</_></rects></_>
<_><rects><_>6 8 18 7 -1.</_><_>15 8 9 7 2.</_></rects></_>
<_><rects><_>20 0 3 11 -1.</_><_>21 0 1 11 3.</_></rects></_>
<_><rects><_>6 3 12 13 -1.</_><_>10 3 4 13 3.</_></rects></_>
<_><rects><_>8 0 10 24 -1.</_><_>8 8 10 8 3.</_></rects></_>
<_><rects><_>18 8 3 16 -1.</_><_>19 8 1 16 3.</_></rects></_>
<_><rects><_>21 3 2 11 -1.</_><_>22 3 1 11 2.</_></rects></_>
<_><rects><_>9 5 14 16 -1.</_><_>16 5 7 16 2.</_></rects></_>
<_><rects><_>10 8 10 4 -1.</_><_>10 8 5 2 2.</_><_>15 10 5 2 2.</_></rects></_>
<_><rects><_>2 2 21 21 -1.</_><_>9 9 7 7 9.</_></rects></_>
<_><rects><_>5 0 2 14 -1.</_><_>6 0 1 14 2.</_></rects></_>
<_><rects><_>0 0 1 24 -1.</_><_>0 8 1 8 3.</_></rects></_>
<_><rects><_>14 11 9 5 -1.</_><_>17 11 3 5 3.</_></rects></_>
<_><rects><_>0 4 2 17 -1.</_><_>1 4 1 17 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>11 9 6 3 -1.</_><_>13 10 2 1 9.</_></rects></_>
<_><rects><_>0 7 6 10 -1.</_><_>3 7 3 10 2.</_></rects></_>
<_><rects><_>0 10 24 3 -1.</_><_>8 11 8 1 9.</_></rects></_>
<_><rects><_>7 1 3 3 -1.</_><_>8 2 1 1 9.</_></rects></_>
<_><rects><_>18 1 4 6 -1.</_><_>18 4 4 3 2.</_></rects></_>
<_><rects><_>0 2 3 18 -1.</_><_>0 8 3 6 3.</_></rects></_>
<_><rects><_>11 7 1 12 -1.</_><_>11 11 1 4 3.</_></rects></_>
<_><rects><_>20 1 4 19 -1.</_><_>22 1 2 19 2.</_></rects></_>
<_><rects><_>2 6 3 18 -1.</_><_>2 12 3 6 3.</_></rects></_>
<_><rects><_>1 4 6 13 -1.</_><_>4 4 3 13 2.</_></rects></_>
<_><rects><_>2 0 4 6 -1.</_><_>2 3 4 3 2.</_></rects></_>
<_><rects><_>1 2 3 15 -1.</_><_>2 7 1 5 9.</_></rects></_>
<_><rects><_>18 0 6 24 -1.</_><_>20 8 2 8 9.</_></rects></_>
<_><rects><_>1 5 8 9 -1.</_><_>1 8 8 3 3.</_></rects></_>
<_><rects><_>10 10 12 6 -1.</_><_>10 12 12 2 3.</_></rects></_>
<_><rects><_>11 10 5 6 -1.</_><_>11 12 5 2 3.</_></rects></_>
<_><rects><_>5 1 18 12 -1.</_><_>5 5 18 4 3.</_></rects></_>
<_><rects><_>2 1 21 11 -1.</_><_>9 1 7 11 3.</_></rects></_>
<_><rects><_>0 2 21 18 -1.</_><_>7 8 7 6 9.</_></rects></_>
<_><rects><_>1 0 5 8 -1.</_><_>1 4 5 4 2.</_></rects></_>
<_><rects><_>0 0 17 3 -1.</_><_>0 1 17 1 3.</_></rects></_>
<_><rects><_>0 2 12 22 -1.</_><_>0 2 6 11 2.</_><_>6 13 6 11 2.</_></rects></_>
<_><rects><_>0 11 24 3 -1.</_><_>8 12 8 1 9.</_></rects></_>
<_><rects><_>15 9 9 6 -1.</_><_>18 9 3 6 3.</_></rects></_>
<_><rects><_>1 20 14 4 -1.</_><_>1 22 14 2 2.</_></rects></_>
<_><rects><_>6 4 18 15 -1.</_><_>12 4 6 15 3.</_></rects></_>
<_><rects><_>1 3 9 12 -1.</_><_>4 3 3 12 3.</_></rects></_>
<_><rects><_>17 6 6 6 -1.</_><_>20 6 3 6 2.</_></rects></_>
<_><rects><_>0 3 6 10 -1.</_><_>2 3 2 10 3.</_></rects></_>
<_><rects><_>5 11 9 9 -1.</_><_>8 14 3 3 9.</_></rects></_>
<_><rects><_>0 0 18 21 -1.</_><_>6 7 6 7 9.</_></rects></_>
<_><rects><_>0 6 24 12 -1.</_><_>8 10 8 4 9.</_></rects></_>
<_><rects><_>4 1 18 21 -1.</_><_>10 8 6 7 9.</_></rects></_>
<_><rects><_>4 9 10 2 -1.</_><_>4 9 5 1 2.</_><_>9 10 5 1 2.</_></rects></_>
<_><rects><_>11 5 10 10 -1.</_><_>16 5 5 10 2.</_></rects></_>
<_><rects><_>1 0 18 24 -1.</_><_>1 0 9 12 2.</_><_>10 12 9 12 2.</_></rects></_>
<_><rects><_>7 0 9 10 -1.</_><_>7 5 9 5 2.</_></rects></_>
<_><rects><_>15 6 2 6 -1.</_><_>15 6 1 3 2.</_><_>16 9 1 3 2.</_></rects></_>
<_><rects><_>15 5 8 18 -1.</_><_>15 11 8 6 3.</_></rects></_>
<_><rects><_>6 6 15 6 -1.</_><_>11 8 5 2 9.</_></rects></_>
<_><rects><_>15 8 8 7 -1.</_><_>19 8 4 7 2.</_></rects></_>
<_><rects><_>13 11 6 3 -1.</_><_>15 12 2 1 9.</_></rects></_>
<_><rects><_>14 9 10 7 -1.</_><_>19 9 5 7 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>10 6 6 9 -1.</_><_>12 9 2 3 9.</_></rects></_>
<_><rects><_>8 12 10 3 -1.</_><_>8 13 10 1 3.</_></rects></_>
<_><rects><_>0 17 8 6 -1.</_><_>0 20 8 3 2.</_></rects></_>
<_><rects><_>1 0 2 24 -1.</_><_>1 8 2 8 3.</_></rects></_>
<_><rects><_>1 13 3 10 -1.</_><_>2 13 1 10 3.</_></rects></_>
<_><rects><_>6 8 18 6 -1.</_><_>12 10 6 2 9.</_></rects></_>
<_><rects><_>22 7 2 4 -1.</_><_>23 7 1 4 2.</_></rects></_>
<_><rects><_>18 11 6 3 -1.</_><_>21 11 3 3 2.</_></rects></_>
<_><rects><_>3 17 2 7 -1.</_><_>4 17 1 7 2.</_></rects></_>
<_><rects><_>8 5 8 12 -1.</_><_>8 9 8 4 3.</_></rects></_>
<_><rects><_>17 4 5 4 -1.</_><_>17 6 5 2 2.</_></rects></_>
<_><rects><_>0 9 24 6 -1.</_><_>8 9 8 6 3.</_></rects></_>
<_><rects><_>21 0 3 21 -1.</_><_>21 7 3 7 3.</_></rects></_>
<_><rects><_>12 4 12 16 -1.</_><_>12 4 6 8 2.</_><_>18 12 6 8 2.</_></rects></_>
<_><rects><_>6 10 12 5 -1.</_><_>10 10 4 5 3.</_></rects></_>
<_><rects><_>2 0 6 20 -1.</_><_>5 0 3 20 2.</_></rects></_>
<_><rects><_>20 7 3 1 -1.</_><_>21 7 1 1 3.</_></rects></_>
<_><rects><_>19 9 4 9 -1.</_><_>21 9 2 9 2.</_></rects></_>
<_><rects><_>6 13 15 4 -1.</_><_>11 13 5 4 3.</_></rects></_>
<_><rects><_>0 1 8 16 -1.</_><_>4 1 4 16 2.</_></rects></_>
<_><rects><_>1 0 21 24 -1.</_><_>8 8 7 8 9.</_></rects></_>
<_><rects><_>7 0 13 18 -1.</_><_>7 9 13 9 2.</_></rects></_>
<_><rects><_>7 1 12 8 -1.</_><_>7 1 6 4 2.</_><_>13 5 6 4 2.</_></rects></_>
<_><rects><_>5 0 12 3 -1.</_><_>5 1 12 1 3.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>0 4 20 12 -1.</_><_>0 8 20 4 3.</_></rects></_>
<_><rects><_>8 10 5 6 -1.</_><_>8 12 5 2 3.</_></rects></_>
<_><rects><_>18 0 2 3 -1.</_><_>19 0 1 3 2.</_></rects></_>
<_><rects><_>0 4 2 6 -1.</_><_>0 7 2 3 2.</_></rects></_>
<_><rects><_>0 3 24 18 -1.</_><_>8 9 8 6 9.</_></rects></_>
<_><rects><_>12 6 12 11 -1.</_><_>18 6 6 11 2.</_></rects></_>
<_><rects><_>1 2 10 20 -1.</_><_>1 2 5 10 2.</_><_>6 12 5 10 2.</_></rects></_>
<_><rects><_>0 0 9 4 -1.</_><_>0 2 9 2 2.</_></rects></_>
<_><rects><_>2 11 6 9 -1.</_><_>4 14 2 3 9.</_></rects></_>
<_><rects><_>7 6 9 12 -1.</_><_>10 10 3 4 9.</_></rects></_>
<_><rects><_>2 9 9 3 -1.</_><_>5 10 3 1 9.</_></rects></_>
<_><rects><_>4 13 20 2 -1.</_><_>4 13 10 1 2.</_><_>14 14 10 1 2.</_></rects></_>
<_><rects><_>20 1 3 12 -1.</_><_>21 5 1 4 9.</_></rects></_>
<_><rects><_>5 4 9 12 -1.</_><_>8 8 3 4 9.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>4 3 2 13 -1.</_><_>5 3 1 13 2.</_></rects></_>
<_><rects><_>1 4 3 13 -1.</_><_>2 4 1 13 3.</_></rects></_>
<_><rects><_>16 4 8 20 -1.</_><_>20 4 4 20 2.</_></rects></_>
<_><rects><_>9 0 4 24 -1.</_><_>9 8 4 8 3.</_></rects></_>
<_><rects><_>10 0 7 14 -1.</_><_>10 7 7 7 2.</_></rects></_>
<_><rects><_>1 9 18 3 -1.</_><_>1 10 18 1 3.</_></rects></_>
<_><rects><_>6 7 13 12 -1.</_><_>6 11 13 4 3.</_></rects></_>
<_><rects><_>1 3 9 21 -1.</_><_>1 10 9 7 3.</_></rects></_>
<_><rects><_>11 5 3 15 -1.</_><_>12 5 1 15 3.</_></rects></_>
<_><rects><_>6 1 18 18 -1.</_><_>12 7 6 6 9.</_></rects></_>
<_><rects><_>0 0 24 3 -1.</_><_>0 1 24 1 3.</_></rects></_>
<_><rects><_>22 1 2 14 -1.</_><_>23 1 1 14 2.</_></rects></_>
<_><rects><_>1 21 23 3 -1.</_><_>1 22 23 1 3.</_></rects></_>
<_><rects><_>17 10 2 2 -1.</_><_>17 10 1 1 2.</_><_>18 11 1 1 2.</_></rects></_>
<_><rects><_>0 1 24 23 -1.</_><_>8 1 8 23 3.</_></rects></_>
<_><rects><_>3 6 11 3 -1.</_><_>3 7 11 1 3.</_></rects></_>
<_><rects><_>16 6 6 6 -1.</_><_>19 6 3 6 2.</_></rects></_>
<_><rects><_>15 15 2 9 -1.</_><_>15 18 2 3 3.</_></rects></_>
<_><rects><_>10 7 6 3 -1.</_><_>10 8 6 1 3.</_></rects></_>
<_><rects><_>20 18 1 2 -1.</_><_>20 19 1 1 2.</_></rects></_>
<_><rects><_>0 8 24 9 -1.</_><_>8 11 8 3 9.</_></rects></_>
<_><rects><_>18 3 2 4 -1.</_><_>18 5 2 2 2.</_></rects></_>
<_><rects><_>2 3 3 17 -1.</_><_>3 3 1 17 3.</_></rects></_>
<_><rects><_>2 0 21 24 -1.</_><_>9 8 7 8 9.</_></rects></_>
<_><rects><_>8 13 9 9 -1.</_><_>11 16 3 3 9.</_></rects></_>
<_><rects><_>22 8 2 10 -1.</_><_>23 8 1 10 2.</_></rects></_>
<_><rects><_>6 21 17 3 -1.</_><_>6 22 17 1 3.</_></rects></_>
<_><rects><_>12 2 9 12 -1.</_><_>15 6 3 4 9.</_></rects></_>
<_><rects><_>6 19 18 3 -1.</_><_>12 20 6 1 9.</_></rects></_>
<_><rects><_>5 0 18 24 -1.</_><_>11 8 6 8 9.</_></rects></_>
<_><rects><_>5 3 18 12 -1.</_><_>11 7 6 4 9.</_></rects></_>
<_><rects><_>9 1 6 21 -1.</_><_>11 8 2 7 9.</_></rects></_>
<_><rects><_>22 0 2 24 -1.</_><_>22 8 2 8 3.</_></rects></_>
<_><rects><_>1 0 21 4 -1.</_><_>1 2 21 2 2.</_></rects></_>
<_><rects><_>11 0 8 24 -1.</_><_>11 8 8 8 3.</_></rects></_>
<_><rects><_>13 10 8 8 -1.</_><_>17 10 4 8 2.</_></rects></_>
<_><rects><_>0 18 2 3 -1.</_><_>1 18 1 3 2.</_></rects></_>
<_><rects><_>18 7 3 12 -1.</_><_>19 11 1 4 9.</_></rects></_>
<_><rects><_>0 6 4 9 -1.</_><_>2 6 2 9 2.</_></rects></_>
<_><rects><_>7 21 9 2 -1.</_><_>10 21 3 2 3.</_></rects></_>
<_><rects><_>0 1 3 2 -1.</_><_>1 1 1 2 3.</_></rects></_>
<_><rects><_>11 0 7 12 -1.</_><_>11 4 7 4 3.</_></rects></_>
<_><rects><_>5 3 18 15 -1.</_><_>11 8 6 5 9.</_></rects></_>
<_><rects><_>2 8 3 2 -1.</_><_>3 8 1 2 3.</_></rects></_>
<_><rects><_>5 6 9 15 -1.</_><_>8 11 3 5 9.</_></rects></_>
<_><rects><_>15 12 8 8 -1.</_><_>19 12 4 8 2.</_></rects></_>
<_><rects><_>6 17 12 2 -1.</_><_>6 18 12 1 2.</_></rects></_>
<_><rects><_>12 1 12 22 -1.</_><_>12 1 6 11 2.</_><_>18 12 6 11 2.</_></rects></_>
<_><rects><_>2 0 11 21 -1.</_><_>2 7 11 7 3.</_></rects></_>
<_><rects><_>18 9 2 2 -1.</_><_>18 9 1 1 2.</_><_>19 10 1 1 2.</_></rects></_>
<_><rects><_>0 2 19 4 -1.</_><_>0 4 19 2 2.</_></rects></_>
<_><rects><_>0 1 8 21 -1.</_><_>0 8 8 7 3.</_></rects></_>
<_><rects><_>4 0 15 24 -1.</_><_>9 8 5 8 9.</_></rects></_>
<_><rects><_>22 0 2 24 -1.</_><_>22 12 2 12 2.</_></rects></_>
<_><rects><_>0 3 1 21 -1.</_><_>0 10 1 7 3.</_></rects></_>
<_><rects><_>5 6 18 8 -1.</_><_>14 6 9 8 2.</_></rects></_>
<_><rects><_>9 0 3 24 -1.</_><_>10 8 1 8 9.</_></rects></_>
<_><rects><_>8 4 15 18 -1.</_><_>13 10 5 6 9.</_></rects></_>
<_><rects><_>0 6 2 8 -1.</_><_>1 6 1 8 2.</_></rects></_>
<_><rects><_>21 11 3 5 -1.</_><_>22 11 1 5 3.</_></rects></_>
<_><rects><_>18 8 6 16 -1.</_><_>21 8 3 16 2.</_></rects></_>
<_><rects><_>8 4 9 14 -1.</_><_>11 4 3 14 3.</_></rects></_>
<_><rects><_>23 2 1 12 -1.</_><_>23 6 1 4 3.</_></rects></_>
<_><rects><_>0 1 9 18 -1.</_><_>3 7 3 6 9.</_></rects></_>
<_><rects><_>6 7 10 9 -1.</_><_>6 10 10 3 3.</_></rects></_>
<_><rects><_>18 7 6 7 -1.</_><_>20 7 2 7 3.</_></rects></_>
<_><rects><_>1 2 9 22 -1.</_><_>4 2 3 22 3.</_></rects></_>
<_><rects><_>6 10 10 4 -1.</_><_>6 10 5 2 2.</_><_>11 12 5 2 2.</_></rects></_>
<_><rects><_>11 4 11 12 -1.</_><_>11 8 11 4 3.</_></rects></_>
<_><rects><_>4 6 11 12 -1.</_><_>4 10 11 4 3.</_></rects></_>
<_><rects><_>11 1 3 20 -1.</_><_>11 11 3 10 2.</_></rects></_>
<_><rects><_>22 10 2 4 -1.</_><_>22 10 1 2 2.</_><_>23 12 1 2 2.</_></rects></_>
<_><rects><_>17 0 4 2 -1.</_><_>17 1 4 1 2.</_></rects></_>
<_><rects><_>0 1 22 22 -1.</_><_>0 1 11 11 2.</_><_>11 12 11 11 2.</_></rects></_>
<_><rects><_>8 5 16 6 -1.</_><_>8 5 8 3 2.</_><_>16 8 8 3 2.</_></rects></_>
<_><rects><_>18 15 6 3 -1.</_><_>20 16 2 1 9.</_></rects></_>
<_><rects><_>0 0 21 4 -1.</_><_>7 0 7 4 3.</_></rects></_>
<_><rects><_>0 11 24 4 -1.</_><_>0 13 24 2 2.</_></rects></_>
<_><rects><_>0 7 3 4 -1.</_><_>1 7 1 4 3.</_></rects></_>
<_><rects><_>0 0 3 18 -1.</_><_>1 6 1 6 9.</_></rects></_>
<_><rects><_>7 1 6 18 -1.</_><_>9 7 2 6 9.</_></rects></_>
<_><rects><_>4 13 6 1 -1.</_><_>7 13 3 1 2.</_></rects></_>
<_><rects><_>0 3 3 20 -1.</_><_>1 3 1 20 3.</_></rects></_>
<_><rects><_>12 8 2 7 -1.</_><_>13 8 1 7 2.</_></rects></_>
<_><rects><_>8 7 5 12 -1.</_><_>8 11 5 4 3.</_></rects></_>
<_><rects><_>0 2 3 22 -1.</_><_>1 2 1 22 3.</_></rects></_>
<_><rects><_>3 3 20 10 -1.</_><_>3 8 20 5 2.</_></rects></_>
<_><rects><_>6 10 6 5 -1.</_><_>8 10 2 5 3.</_></rects></_>
<_><rects><_>0 4 20 12 -1.</_><_>10 4 10 12 2.</_></rects></_>
<_><rects><_>2 0 4 24 -1.</_><_>2 8 4 8 3.</_></rects></_>
<_><rects><_>0 18 24 6 -1.</_><_>8 18 8 6 3.</_></rects></_>
<_><rects><_>1 0 2 24 -1.</_><_>2 0 1 24 2.</_></rects></_>
<_><rects><_>12 7 9 8 -1.</_><_>15 7 3 8 3.</_></rects></_>
<_><rects><_>6 8 8 16 -1.</_><_>6 16 8 8 2.</_></rects></_>
<_><rects><_>21 12 3 6 -1.</_><_>22 14 1 2 9.</_></rects></_>
<_><rects><_>7 22 15 1 -1.</_><_>12 22 5 1 3.</_></rects></_>
<_><rects><_>0 12 3 11 -1.</_><_>1 12 1 11 3.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>1 8 18 4 -1.</_><_>1 8 9 2 2.</_><_>10 10 9 2 2.</_></rects></_>
<_><rects><_>19 3 3 11 -1.</_><_>20 3 1 11 3.</_></rects></_>
<_><rects><_>1 1 9 23 -1.</_><_>4 1 3 23 3.</_></rects></_>
<_><rects><_>14 14 4 10 -1.</_><_>14 19 4 5 2.</_></rects></_>
<_><rects><_>6 4 18 15 -1.</_><_>12 9 6 5 9.</_></rects></_>
<_><rects><_>3 18 6 6 -1.</_><_>3 21 6 3 2.</_></rects></_>
<_><rects><_>0 0 9 18 -1.</_><_>3 6 3 6 9.</_></rects></_>
<_><rects><_>19 2 3 15 -1.</_><_>20 2 1 15 3.</_></rects></_>
<_><rects><_>15 13 9 4 -1.</_><_>18 13 3 4 3.</_></rects></_>
<_><rects><_>0 20 3 2 -1.</_><_>0 21 3 1 2.</_></rects></_>
<_><rects><_>14 12 2 1 -1.</_><_>15 12 1 1 2.</_></rects></_>
<_><rects><_>23 0 1 24 -1.</_><_>23 12 1 12 2.</_></rects></_>
<_><rects><_>8 0 8 24 -1.</_><_>8 8 8 8 3.</_></rects></_>
<_><rects><_>2 7 18 9 -1.</_><_>8 10 6 3 9.</_></rects></_>
<_><rects><_>6 5 17 18 -1.</_><_>6 14 17 9 2.</_></rects></_>
<_><rects><_>17 10 4 6 -1.</_><_>19 10 2 6 2.</_></rects></_>
<_><rects><_>0 12 21 1 -1.</_><_>7 12 7 1 3.</_></rects></_>
<_><rects><_>0 4 24 12 -1.</_><_>12 4 12 12 2.</_></rects></_>
<_><rects><_>5 17 2 2 -1.</_><_>5 17 1 1 2.</_><_>6 18 1 1 2.</_></rects></_>
<_><rects><_>12 11 2 8 -1.</_><_>12 11 1 4 2.</_><_>13 15 1 4 2.</_></rects></_>
<_><rects><_>10 9 7 3 -1.</_><_>10 10 7 1 3.</_></rects></_>
<_><rects><_>2 0 3 24 -1.</_><_>3 8 1 8 9.</_></rects></_>
<_><rects><_>6 7 12 10 -1.</_><_>10 7 4 10 3.</_></rects></_>
</features></cascade></opencv_storage>
